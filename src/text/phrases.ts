import type { Language } from './language';
import { hasUnspacedScript, tokenize, type Token } from './tokenize';

const MOST_WORDS = 6;
/** In scripts without spaces, where a headword need not end where the tokeniser ends a word. */
const MOST_CHARACTERS = 12;
const CHARACTER = /\P{M}\p{M}*/gu;
/** What may stand between the words of a phrase, and what it becomes in a key. Any other punctuation ends the phrase. */
const JOINTS: [RegExp, string][] = [
  [/^\u200b*$/u, ''],
  [/^[ \u00a0\u200b]+$/u, ' '],
  [/^['’]$/u, "'"],
];

/** One word or several, as they stand in a text. */
export interface Phrase extends Token {
  key: string;
}

/** The whole text in the longest known phrases, from left to right. A word that is not known stands alone. */
export function splitIntoPhrases(text: string, language: Language, isKnown: (key: string) => boolean): Phrase[] {
  const split = (tokens: Token[], most: number): Phrase[] => {
    const units = withKeys(tokens, language);
    const phrases: Phrase[] = [];
    for (let first = 0; first < units.length;) {
      const runs = runsFrom(text, units, first, most);
      const length = Math.max(1, runs.findLastIndex(({ key }) => isKnown(key)) + 1);
      phrases.push(runs[length - 1]);
      first += length;
    }
    return phrases;
  };
  return split(tokenize(text, language), MOST_WORDS).flatMap((phrase) => {
    if (isKnown(phrase.key) || !hasUnspacedScript(phrase.text)) return phrase;
    const parts = split(characters(phrase), MOST_CHARACTERS);
    return parts.every(({ key }) => isKnown(key)) ? parts : phrase;
  });
}

/** Every word or phrase that could be meant at `offset`, longest first. A place just after a word is on that word. */
export function phrasesAround(text: string, offset: number, language: Language): Phrase[] {
  const words = tokenize(text, language);
  const around = (tokens: Token[], most: number): Phrase[] => {
    const units = withKeys(tokens, language);
    const position = units.findLastIndex(({ start, end }) => start <= offset && offset <= end);
    const phrases: Phrase[] = [];
    for (let first = position; first >= 0 && first > position - most; first--)
      phrases.push(...runsFrom(text, units, first, most).slice(position - first));
    return phrases;
  };
  const unspaced = words.filter((token) => hasUnspacedScript(token.text));
  const phrases = [...around(words, MOST_WORDS), ...around(unspaced.flatMap(characters), MOST_CHARACTERS)];
  return phrases.sort((a, b) => b.key.length - a.key.length);
}

/** The phrases of one unit, two units and so on that start at `first`. */
function runsFrom(text: string, units: Phrase[], first: number, most: number): Phrase[] {
  const runs = [units[first]];
  for (const unit of units.slice(first + 1, first + most)) {
    const { start, end, key } = runs[runs.length - 1];
    const gap = text.slice(end, unit.start);
    const joint = gap === ' ' ? gap : JOINTS.find(([pattern]) => pattern.test(gap))?.[1];
    if (joint === undefined) break;
    runs.push({ text: text.slice(start, unit.end), start, end: unit.end, key: key + joint + unit.key });
  }
  return runs;
}

function withKeys(tokens: Token[], language: Language): Phrase[] {
  return tokens.map(({ text, start, end }) => ({ text, start, end, key: language.key(text) }));
}

function characters({ text, start }: Token): Token[] {
  return Array.from(text.matchAll(CHARACTER), ({ 0: character, index }) => ({
    text: character,
    start: start + index,
    end: start + index + character.length,
  }));
}
