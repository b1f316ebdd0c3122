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
      segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
      for (const part of segmenter.segment(word)) if (part.isWordLike) add(part.segment, index + part.index);
    } else {
      add(word, index);
    }
  }
  return tokens;
}

/** Whether the text has letters of a script that puts no spaces between words. */
export function hasUnspacedScript(text: string): boolean {
  return UNSPACED_SCRIPT.test(text);
}

/** Numerals and punctuation have vectors, but no place in a dictionary. */
export function isWord(key: string): boolean {
  return LETTER.test(key);
}
