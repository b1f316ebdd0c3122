import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Language } from '../../../src/text/language';
import { tokenize } from '../../../src/text/tokenize';

const yoruba = new Language('yo');
const words = (text, tag) => tokenize(text, new Language(tag)).map((token) => token.text);

test.each(['ọ̀rọ̀'.normalize('NFD'), 'ò\u0323rò\u0323', 'ò\u0329rò\u0329', 'Ọ̀RỌ̀', 'ọ\u0340rọ\u0300\u0300', '\ufeffọ̀rọ̀ '])(
  '%j is the word ọ̀rọ̀',
  (spelling) => expect(yoruba.key(spelling)).toBe('\u1ecd\u0300r\u1ecd\u0300'),
);

test('marks tell words apart, and fold away in two steps', () => {
  const keys = ['ọkọ', 'ọkọ̀', 'oko'].map((word) => yoruba.key(word));
  expect(new Set(keys).size).toBe(3);
  expect(keys.map((key) => yoruba.foldTones(key))).toEqual(['ọkọ', 'ọkọ', 'oko']);
  expect(keys.map((key) => yoruba.foldMarks(key))).toEqual(['oko', 'oko', 'oko']);
});

test("one language's rules leave the others alone", () => {
  expect(new Language('de').key('n\u0329')).toBe('n\u0329');
  expect(['IŞIK', 'İki'].map((word) => new Language('tr').key(word))).toEqual(['ışık', 'iki']);
  expect(new Language('hi').foldMarks('किताब')).toBe('किताब');
  expect(new Language('ar').foldTones('كِتَاب')).toBe('كتاب');
});

test('a key is its own key, in any encoding', () => {
  const unit = fc.constantFrom(...'aEọṢéıIİß _-’\u0300\u0301\u0323\u0329\u0327\u00a0\u200bΣي');
  fc.assert(
    fc.property(fc.string({ unit }), fc.constantFrom('yo', 'tr', 'ro', 'fa', 'und'), (word, tag) => {
      const language = new Language(tag);
      expect(language.key(language.key(word))).toBe(language.key(word));
      expect(language.key(word.normalize('NFD'))).toBe(language.key(word));
    }),
    { numRuns: 2000 },
  );
});

test('sorts Yoruba in its own order', () => {
  expect(['gbà', 'ẹja', 'gùn', 'ewé'].sort(yoruba.compare)).toEqual(['ewé', 'ẹja', 'gùn', 'gbà']);
});

test('files an affix by its letters', () => {
  expect(['ní', '-ni', 'ajá', '=ba', 'ọba'].sort(yoruba.compare)).toEqual(['ajá', '=ba', '-ni', 'ní', 'ọba']);
});

test('refuses what is not a language tag', () => {
  expect(() => new Language('yo_NG!')).toThrow(/not a language tag/);
});

test('marks and inner hyphens stay in the word; elisions and unspaced scripts are split', () => {
  expect(words('“Ọ̀rọ̀ orílẹ̀-èdè,” - ó.', 'yo')).toEqual(['Ọ̀rọ̀', 'orílẹ̀-èdè', 'ó']);
  expect(words('L’eau aujourd’hui', 'fr')).toEqual(['L', 'eau', 'aujourd’hui']);
  expect(words('我们学习中文。', 'zh')).toEqual(['我们', '学习', '中文']);
  expect(words('ሰላም፡ዓለም።', 'am')).toEqual(['ሰላም', 'ዓለም']);
});

test.each(['', '他'])('a long run of an unspaced script is cut only between its words (after %j)', (first) => {
  const expected = [first, ...Array.from({ length: 1200 }, () => ['学习', '中文']).flat()].filter(Boolean);
  expect(words(expected.join(''), 'zh')).toEqual(expected);
});

test('a token stands where it says', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."lqu'’a ọ̀-中文.𐐀") }),
      fc.constantFrom('fr', 'zh'),
      (text, tag) => {
        for (const token of tokenize(text, new Language(tag)))
          expect(text.slice(token.start, token.end)).toBe(token.text);
      },
    ),
  );
});
