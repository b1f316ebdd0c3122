export interface LanguageRules {
  /** Other encodings of a letter or mark, applied to decomposed lower-case text. */
  respellings?: [RegExp, string][];
  /** Marks that writers often leave out. A search ignores these before it ignores the rest. */
  optionalMarks?: RegExp;
  /** Beginnings that an apostrophe joins to the next word, and that are words of their own. */
  elisions?: RegExp;
  /** Letters and combining marks that a common keyboard lacks. */
  specialCharacters?: string[];
}

const TONES = /[\u0300-\u0302\u0304\u030c]/gu;
const ARABIC_VOWELS = /[\u064b-\u0652\u0670]/gu;
const STRETCHING: [RegExp, string] = [/\u0640/gu, ''];
const LINE_BELOW_FOR_DOT: [RegExp, string] = [/\u0329/gu, '\u0323'];
const letters = (text: string): string[] => Array.from(text);

/** By primary language subtag. A language that is not listed needs no rule of its own. */
export const LANGUAGE_RULES: Partial<Record<string, LanguageRules>> = {
  yo: {
    respellings: [LINE_BELOW_FOR_DOT, [/ı/gu, 'i']],
    optionalMarks: TONES,
    specialCharacters: letters('ẹọṣ\u0300\u0301\u0304'),
  },
  ig: { respellings: [LINE_BELOW_FOR_DOT], optionalMarks: TONES, specialCharacters: letters('ịọụṅ\u0300\u0301') },
  ha: { optionalMarks: TONES, specialCharacters: letters('ɓɗƙƴ') },
  vi: { optionalMarks: /[\u0300\u0301\u0303\u0309\u0323]/gu },
  ar: { respellings: [STRETCHING], optionalMarks: ARABIC_VOWELS },
  fa: {
    respellings: [STRETCHING, [/\u064a(?!\u0654)/gu, '\u06cc'], [/\u0643/gu, '\u06a9']],
    optionalMarks: ARABIC_VOWELS,
  },
  hi: { optionalMarks: /\u093c/gu },
  ro: { respellings: [[/\u0327/gu, '\u0326']], specialCharacters: letters('ăâîșț') },
  tr: { specialCharacters: letters('çğıöşü') },
  es: { specialCharacters: letters('áéíóúñü') },
  fr: { elisions: /^(?:[cdjlmnst]|\p{L}*qu)['’]/iu, specialCharacters: letters('éèêàâçîôùûœ') },
  it: { elisions: /^(?:[cdl]|un|\p{L}+ll|quest)['’]/iu, specialCharacters: letters('àèéìòù') },
};
