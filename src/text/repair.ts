import type { Language } from './language';

/** A tokeniser that takes marks for punctuation leaves a space between a letter and its mark. */
const DETACHED_MARK = /(?<=[\p{L}\p{M}]) (?=[\u0300-\u036f])/gu;

/** Mends what can only be a fault. Encodings and doubled marks need no repair: `Language.key` sees through them. */
export function repairSpelling(text: string, language: Language): string {
  return language.rules.optionalMarks ? text.replace(DETACHED_MARK, '') : text;
}
