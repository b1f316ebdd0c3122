import { expect, it } from 'vitest';
import { canonicalTag, guessLanguage, languageNames } from '../../../src/extension/prompts/language-names';

it.each([
  ['data/cc.yo.300.vec.gz', 'yo'],
  ['data/wiki.en.vec', 'en'],
  ['data/yo-wiki.vec', 'yo'],
  ['data/Yorùbá news.txt', 'yo'],
  ['data/yor/01-genesis.usfm', 'yo'],
  ['data/my French novels.txt', 'fr'],
  ['data/vectors.vec', undefined],
  ['data/model.bin', undefined],
  ['', undefined],
])('guesses the language of %j', (path, tag) => expect(guessLanguage(path)).toBe(tag));

it('lists a language once, under its usual tag', () => {
  expect([...languageNames()].filter(([, name]) => name === 'Yoruba')).toEqual([['yo', 'Yoruba']]);
});

it('takes tags as people type them, and nothing else', () => {
  expect(['YOR', 'zh-hant', 'Yoruba', 'y', 'yo-'].map(canonicalTag)).toEqual(['yo', 'zh-Hant', ...Array(3)]);
});
