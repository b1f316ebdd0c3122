import { bothSides, SIDES, type Side, type Sides } from '../../protocol/sides';
import type { Language } from '../../text/language';

/** Headings that are matched whole, after folding. `word` heads the words of a language that it does not name. */
const ROLES = {
  source: /^(source|src|l1)( (word|term|language))?$/,
  target: /^(target|tgt|trg|l2)( (word|term|language))?$/,
  word: /^(head ?word|word|lexeme|lemma|term|entry|form|citation form|vernacular|mot|palabra)s?( ?1)?$/,
  gloss: /^((gloss|translation|meaning|definition|equivalent|traduction|traduccion)(e?s)?|word ?2)$/,
  partOfSpeech: /^(pos|ps|part of speech|word class|(grammatical )?category)$/,
  note: /^(note|comment|remark)s?$/,
  status: /^status$/,
  reviewer: /^reviewers?$/,
  verdict: /^verdict$/,
  correction: /^better translation$/,
  other: /^(id|no|nr|number|row|index|date|count|frequency|score|confidence|ipa|pronunciation|page|speaker)$/,
};
export type Role = keyof typeof ROLES | `${Side}Example`;

/** How our own tables name the two languages. */
export function languageHeadings(languages: Sides<Language>): Sides<string> {
  const names = bothSides((side) => languages[side].info.name);
  const named = SIDES.every((side) => names[side] !== languages[side].tag && languages[side].tag !== 'und');
  return named && names.source.split(' (')[0] !== names.target.split(' (')[0]
    ? names
    : { source: 'Source', target: 'Target' };
}

/** Gives the meaning of a column's heading, where it has one. */
export function roleReader(languages: Sides<Language>): (heading: string) => Role | undefined {
  const fold = (text: string): string =>
    languages.source
      .foldMarks(text.toLowerCase())
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
      .trim();
  const names = bothSides((side) => namesOf(languages[side], languages).map(fold));
  return (heading) => {
    const folded = fold(heading);
    const example = /\b(example|sentence)s?\b/;
    const rest = folded.replace(example, '').trim();
    const sides = SIDES.filter(
      (side) =>
        rest === fold(languages[side].tag) ||
        ROLES[side].test(rest) ||
        names[side].some((name) => ` ${rest} `.includes(` ${name} `)),
    );
    if (example.test(folded)) return sides.length === 1 ? `${sides[0]}Example` : 'other';
    const plain = sides.length === 1 ? names[sides[0]].reduce((text, name) => text.replace(name, ''), rest) : folded;
    const role = (Object.keys(ROLES) as (keyof typeof ROLES)[]).find((each) => ROLES[each].test(plain.trim()));
    if (sides.length !== 1 || role === 'note' || role === 'partOfSpeech' || role === 'other') return role;
    return sides[0];
  };
}

/** Whether this is the English name of a language with a two-letter code, for projects that have no language tags. */
export function isLanguageName(heading: string): boolean {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  return letters.some((first) => letters.some((second) => compare(names.of(first + second) ?? '', heading) === 0));
}

/** In English and in both of the project's languages. */
function namesOf({ tag }: Language, languages: Sides<Language>): string[] {
  if (tag === 'und') return [];
  const [code] = tag.split('-');
  return ['en', languages.source.tag, languages.target.tag].flatMap(
    (locale) => new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' }).of(code) ?? [],
  );
}
