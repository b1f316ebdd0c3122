import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Language } from '../../../src/text/language';
import { phrasesAround, splitIntoPhrases } from '../../../src/text/phrases';

const split = (tag, text, known) =>
  splitIntoPhrases(text, new Language(tag), (key) => known.includes(key)).map(({ key }) => key);

test.each([
  ['yo', 'Ilé ẹ̀kọ́ gíga ni'.normalize('NFD'), ['ilé', 'ilé ẹ̀kọ́'], ['ilé ẹ̀kọ́', 'gíga', 'ni']],
  ['yo', 'ilé, ẹ̀kọ́', ['ilé ẹ̀kọ́'], ['ilé', 'ẹ̀kọ́']],
  ['fr', 'tout d’abord l’eau', ["d'abord"], ['tout', "d'abord", 'l', 'eau']],
  ['zh', '中国人民银行', ['中国人民银行', '中国'], ['中国人民银行']],
  ['zh', '银行', ['银', '行'], ['银', '行']],
])('%s: %s', (tag, text, known, phrases) => expect(split(tag, text, known)).toEqual(phrases));

test('the phrases around a place come longest first, and stop at punctuation', () => {
  const keys = (offset) => phrasesAround('so. a big dog', offset, new Language('en')).map(({ key }) => key);
  expect(keys(7)).toEqual(['a big dog', 'big dog', 'a big', 'big']);
  expect(keys(3)).toEqual([]);
});

test('phrases never overlap, stand where they say, and have the key of their text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'ọ', '\u0300', ' ', '\u200b', '’', '-', '.', '银', '行', '𠮷') });
  const property = fc.property(text, fc.func(fc.boolean()), (line, isKnown) => {
    let last = 0;
    for (const { start, end, text, key } of splitIntoPhrases(line, new Language('yo'), isKnown)) {
      expect(start).toBeGreaterThanOrEqual(last);
      expect(key).toBe(new Language('yo').key(text));
      expect(line.slice(start, (last = end))).toBe(text);
    }
  });
  fc.assert(property);
});
