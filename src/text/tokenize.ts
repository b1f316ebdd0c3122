import type { Language } from './language';

export interface Token {
  /** As written. `Language.key` makes it comparable. */
  text: string;
  start: number;
  end: number;
}

/** Marks belong to the word, and so do inner hyphens, apostrophes and joiners. */
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:[-\u2010\u2011'’\u00ad]|\u200c|\u200d)[\p{L}\p{M}\p{N}]+)*/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const LETTER = /\p{L}/u;

/** The segmenter's time grows with the square of its input, and a corpus without punctuation may be one run of letters. */
const SEGMENTED_AT_ONCE = 2000;

let segmenter: Intl.Segmenter | undefined;

/** The words of a text, with their places in it. */
export function tokenize(text: string, language: Language): Token[] {
  const tokens: Token[] = [];
  const add = (word: string, start: number): number => tokens.push({ text: word, start, end: start + word.length });
  const unspaced = UNSPACED_SCRIPT.test(text);
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const elided = language.rules.elisions?.exec(word)?.[0];
    if (elided) {
      add(elided.slice(0, -1), index);
      add(word.slice(elided.length), index + elided.length);
    } else if (unspaced && UNSPACED_SCRIPT.test(word)) {
      for (const part of segment(word)) add(part.text, index + part.start);
    } else {
      add(word, index);
    }
  }
  return tokens;
}

function segment(run: string): Omit<Token, 'end'>[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  const words = [];
  for (let from = 0, next = 0; from < run.length; from = next) {
    const end = from + SEGMENTED_AT_ONCE;
    for (const { segment: text, index, isWordLike } of segmenter.segment(run.slice(from, end))) {
      const start = from + index;
      // The last word may go on beyond the cut, so the next piece starts with it.
      if (index > 0 && start + text.length === end && end < run.length) break;
      if (isWordLike) words.push({ text, start });
      next = start + text.length;
    }
  }
  return words;
}

/** Whether the text has letters of a script that puts no spaces between words. */
export function hasUnspacedScript(text: string): boolean {
  return UNSPACED_SCRIPT.test(text);
}

/** Numerals and punctuation have vectors, but no place in a dictionary. */
export function isWord(key: string): boolean {
  return LETTER.test(key);
}
