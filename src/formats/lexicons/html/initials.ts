import { withoutAffixSign, type Language } from '../../../text/language';

/** Characters by the thousand, which make no alphabet. */
const NO_ALPHABET = /^[\p{sc=Han}\p{sc=Hangul}]/u;

/** Gives the letter that a key is filed under, as the language's own order has it: in Yoruba, gb and ẹ are letters. */
export function initialReader(language: Language): (key: string) => string {
  const letters = new Intl.Collator([language.tag, 'en'], { sensitivity: 'base' });
  return (key) => {
    const [, first, second = ''] = /^(\p{L}\p{M}*)(\p{L})?/u.exec(withoutAffixSign(key)) ?? [];
    if (!first || NO_ALPHABET.test(first)) return '';
    // U+FFFF sorts after everything, so only a letter written with two characters comes later still.
    const letter = letters.compare(first + second, `${first}\uffff`) > 0 ? first + second : first;
    const forms = [letter.normalize('NFD').replace(/\p{M}/gu, ''), language.foldTones(letter)];
    const [head, ...rest] = forms.find((form) => letters.compare(form, letter) === 0) ?? letter;
    return head.toLocaleUpperCase(language.tag) + rest.join('');
  };
}
