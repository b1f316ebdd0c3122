import { basename, dirname } from 'node:path';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
const extended = (codes: string[]) => codes.flatMap((code) => LETTERS.map((letter) => code + letter));

/** Parts of file names that are also the codes of languages, and almost never mean them. */
const NOT_LANGUAGES = new Set([
  'vec',
  'bin',
  'doc',
  'src',
  'new',
  'raw',
  'map',
  'sms',
  'del',
  'man',
  'din',
  'car',
  'lab',
]);

let names: Map<string, string> | undefined;

/** The English name of each language that the system knows, by its tag. The system offers no list, so each code is tried. */
export function languageNames(): ReadonlyMap<string, string> {
  if (!names) {
    const displayNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    const twoLetters = extended(LETTERS);
    names = new Map();
    for (const code of [...twoLetters, ...extended(twoLetters)]) {
      const name = displayNames.of(code);
      if (name && code !== 'und' && canonicalTag(code) === code) names.set(code, name);
    }
  }
  return names;
}

/** The usual form of a language tag, as `yo` for `YOR`; nothing when the text is no tag. */
export function canonicalTag(text: string): string | undefined {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(text) ? Intl.getCanonicalLocales(text)[0] : undefined;
  } catch {
    return undefined;
  }
}

/** From names such as `cc.yo.300.vec`, `Yoruba news.txt` or `yor/genesis.usfm`. */
export function guessLanguage(path: string): string | undefined {
  const byName = new Map([...languageNames()].map(([tag, name]) => [name.toLowerCase(), tag]));
  const byCode = (part: string) => {
    const tag = NOT_LANGUAGES.has(part) ? undefined : canonicalTag(part);
    return tag && languageNames().has(tag) ? tag : undefined;
  };
  for (const name of [basename(path), basename(dirname(path))]) {
    const words = name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .split(/[^a-z]+/);
    const guess = [...words.map((word) => byName.get(word)), ...words.map(byCode)].find(Boolean);
    if (guess) return guess;
  }
  return undefined;
}
