import { AfaraError } from '../protocol/errors';
import type { LanguageInfo } from '../protocol/review';
import { LANGUAGE_RULES, type LanguageRules } from './language-rules';

const PLAIN_LOWER_CASE = /^[a-z0-9]*$/;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
/** Vector files join the words of a phrase with underscores. */
export const PHRASE_JOINT = /(?<=[\p{L}\p{M}\p{N}])_(?=[\p{L}\p{N}])/gu;
const WORD_GAP = new RegExp(String.raw`[ \t\r\n\u00a0]+|${PHRASE_JOINT.source}`, 'gu');
const REPEATED_MARK = /(\p{M})\1+/gu;
/** Accents, and the vowel points of Hebrew and Arabic. The vowel signs of other scripts are letters in all but name. */
const DIACRITICS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u093c/gu;
/** All those for which Unicode's SpecialCasing has rules. */
const OWN_CASING = ['az', 'lt', 'tr'];
const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Syrc', 'Thaa', 'Nkoo', 'Adlm', 'Rohg'];

/** What a word is in one language. Every part of Afara compares words through `key`. */
export class Language {
  readonly rules: LanguageRules;
  /** The likeliest, as an ISO 15924 code. Absent when the language, or its script, is unknown. */
  readonly script?: string;
  private readonly locale: Intl.Locale;
  /** As Turkish has for I. Casing by locale is several times slower, so the others do without. */
  private readonly hasOwnCasing: boolean;
  private collator?: Intl.Collator;

  constructor(readonly tag: string) {
    if (!isLanguageTag(tag))
      throw new AfaraError('usage', `"${tag}" is not a language tag. Use a code such as en, yo or zh-Hant.`);
    this.locale = new Intl.Locale(tag);
    this.hasOwnCasing = OWN_CASING.includes(this.locale.language);
    this.rules = LANGUAGE_RULES[this.locale.language] ?? {};
    this.script = tag === 'und' ? undefined : this.locale.maximize().script;
  }

  /** The same for every encoding and capitalisation of a word or phrase, and different when its marks differ. */
  key(word: string): string {
    if (PLAIN_LOWER_CASE.test(word)) return word;
    const visible = word.replace(INVISIBLE, '');
    let key = this.lowerCase(visible).normalize('NFD');
    for (const [variant, standard] of this.rules.respellings ?? []) key = key.replace(variant, standard);
    return key
      .normalize('NFD')
      .replace(REPEATED_MARK, '$1')
      .replaceAll('’', "'")
      .replace(/[\u2010\u2011]/gu, '-')
      .replace(WORD_GAP, ' ')
      .replace(/^ +| +$/g, '')
      .normalize('NFC');
  }

  /** `key` with the capitals of a word that has this key. Nothing when it has none, or was misspelt in other ways. */
  withCapitals(key: string, written: string): string | undefined {
    if (written === key) return undefined;
    const form = written.replaceAll('’', "'").normalize('NFC');
    return form !== key && this.lowerCase(form).normalize('NFC') === key ? form : undefined;
  }

  /** A key without the marks that writers often leave out. For finding and ranking words, never for identity. */
  foldTones(key: string): string {
    const { optionalMarks } = this.rules;
    return optionalMarks ? withoutMarks(key, optionalMarks) : key;
  }

  /** A key without any diacritic. For finding and ranking words, never for identity. */
  foldMarks(key: string): string {
    return withoutMarks(key, DIACRITICS);
  }

  /** The language's own alphabetical order, in which an affix such as `-ni` is filed by its letters. */
  get compare(): (a: string, b: string) => number {
    // Without the fallback, a language that has no collation would sort by the machine's locale.
    const { compare } = (this.collator ??= new Intl.Collator([this.tag, 'en']));
    return (a, b) => compare(withoutAffixSign(a), withoutAffixSign(b)) || compare(a, b);
  }

  get info(): LanguageInfo {
    const known = this.tag !== 'und';
    return {
      tag: this.tag,
      name: known ? (new Intl.DisplayNames('en', { type: 'language' }).of(this.tag) ?? this.tag) : 'Unknown language',
      direction: RIGHT_TO_LEFT_SCRIPTS.includes(this.script ?? '') ? 'rtl' : 'ltr',
      specialCharacters: this.rules.specialCharacters ?? [],
    };
  }

  private lowerCase(text: string): string {
    return this.hasOwnCasing ? text.toLocaleLowerCase(this.tag) : text.toLowerCase();
  }
}

/** The language that a file's tag or writing system names: `yo` for both `yor` and `yo-fonipa`. */
export function primaryLanguage(tag: string): string {
  const code = tag.split(/[-_]/)[0].toLowerCase();
  return /^[a-z]{2,3}$/.test(code) ? Intl.getCanonicalLocales(code)[0].split('-')[0] : code;
}

export function withoutAffixSign(word: string): string {
  return word[0] === '-' || word[0] === '=' ? word.slice(1) : word;
}

/** By code unit, which is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function isLanguageTag(tag: string): boolean {
  try {
    // Intl would take a name such as "yoruba" for an unknown language, which has no spelling rules.
    return /^[a-z]{2,3}(-|$)/i.test(tag) && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

function withoutMarks(key: string, marks: RegExp): string {
  return PLAIN_LOWER_CASE.test(key) ? key : key.normalize('NFD').replace(marks, '').normalize('NFC');
}
