import type { Language } from './language';

/** A tokeniser that takes marks for punctuation leaves a space between a letter and its mark. */
export const DETACHED_MARK = /(?<=[\p{L}\p{M}]) (?=[\u0300-\u036f])/gu;
/** It leaves one after the mark too, whether or not the word ends there. */
const SPACE_AFTER_DETACHED_MARK = /(?<=[\p{L}\p{M}] [\u0300-\u036f]+) (?=\p{L})/u;
const HAS_DETACHED_MARK = / [\u0300-\u036f]/;
const GREEK_OR_CYRILLIC = /[\u0370-\u052f\u1f00-\u1fff]/;
const LETTERS = /[\p{L}\p{M}]+/gu;

/** Letters that no reader can tell apart, each with its Latin twin at the same place. */
const TWINS = {
  Cyrl: ['аеіјорсѕухАВЕІЈКМНОРСЅТХ', 'aeijopcsyxABEIJKMHOPCSTX'],
  Grek: ['οιΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'oiABEZHIKMNOPTYX'],
};
const pairUp = (from: string, to: string): Map<string, string> =>
  new Map(Array.from(from, (letter, at) => [letter, to[at]]));
/** By the script of the language: the letters of other scripts that stand for its own. */
const LOOK_ALIKES: Partial<Record<string, { own: RegExp; twins: Map<string, string> }>> = {
  Latn: { own: /\p{sc=Latin}/u, twins: pairUp(TWINS.Cyrl[0] + TWINS.Grek[0], TWINS.Cyrl[1] + TWINS.Grek[1]) },
  Cyrl: { own: /\p{sc=Cyrillic}/u, twins: pairUp(TWINS.Cyrl[1], TWINS.Cyrl[0]) },
  Grek: { own: /\p{sc=Greek}/u, twins: pairUp(TWINS.Grek[1], TWINS.Grek[0]) },
};

/** Mends what can only be a fault. Encodings and doubled marks need no repair: `Language.key` sees through them. */
export function repairSpelling(text: string, language: Language): string {
  return replaceLookAlikes(attachMarks(text), language);
}

export function attachMarks(text: string): string {
  return HAS_DETACHED_MARK.test(text) ? text.replace(DETACHED_MARK, '') : text;
}

/** Cuts a text at each space that may stand inside a word. Only a vocabulary can tell whether it does. */
export function splitAtDoubtfulSpaces(text: string): string[] {
  return HAS_DETACHED_MARK.test(text) ? text.split(SPACE_AFTER_DETACHED_MARK) : [text];
}

/** Changes a word only if it has letters of the language's script, and every other letter in it has a twin there. */
export function replaceLookAlikes(text: string, language: Language): string {
  // Any mixture that can be mended holds a Greek or Cyrillic letter.
  if (!GREEK_OR_CYRILLIC.test(text)) return text;
  // With no language given, there is no telling which script is the stranger.
  if (language.tag === 'und') return text;
  const { own, twins } = LOOK_ALIKES[language.script ?? 'Latn'] ?? {};
  if (!own || !twins) return text;
  return text.replace(LETTERS, (word) => {
    if (!own.test(word)) return word;
    const letters = Array.from(word.normalize('NFD'));
    const strangers = letters.filter((letter) => !own.test(letter) && !/\p{M}/u.test(letter));
    if (strangers.length === 0 || !strangers.every((letter) => twins.has(letter))) return word;
    return letters
      .map((letter) => twins.get(letter) ?? letter)
      .join('')
      .normalize();
  });
}
