import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Language } from '../../../src/text/language';
import { repairSpelling } from '../../../src/text/repair';

test.each([
  ['yo', 'ilẹ \u0300 wa', 'ilẹ\u0300 wa'],
  ['yo', 'l\u03ccrí n\u03af', 'lórí ní'],
  ['en', 'w\u043erd', 'word'],
  ['ru', 'д\u006fм', 'дом'],
])('mends %s "%s"', (tag, written, mended) => {
  expect(repairSpelling(written, new Language(tag))).toBe(mended);
});

test.each([
  ['en', 'the Russian сор, 5 μm, an α-helix'],
  ['ru', 'в Windowsе и copy'],
  ['und', 'д\u006fм'],
  ['yo', 'the mark ( \u0301), oko, ọkọ'],
])('leaves %s "%s" alone', (tag, text) => {
  expect(repairSpelling(text, new Language(tag))).toBe(text);
});

test('repairing twice changes nothing more', () => {
  const yoruba = new Language('yo');
  const text = fc.string({ unit: fc.constantFrom('o', 'ọ', ' ', '\u0301', '\u03cc', 'д', '-'), maxLength: 12 });
  fc.assert(
    fc.property(text, (written) => {
      const once = repairSpelling(written, yoruba);
      expect(repairSpelling(once, yoruba)).toBe(once);
    }),
  );
});
