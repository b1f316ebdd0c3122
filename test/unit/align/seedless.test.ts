import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NO_PAIRS } from '../../../src/align/mapping';
import { identicalPairs } from '../../../src/align/seedless/identical';
import { lacksAnchors, seedlessStart } from '../../../src/align/seedless/seedless-start';
import { Language } from '../../../src/text/language';
import { Vocabulary } from '../../../src/text/vocabulary';
import { accuracy, firstPairs, relatedSpaces, unrelatedSpaces } from '../../support/spaces';

const vocabulary = (words) => new Vocabulary(new Language('und'), words);

/** The first `shared` words are spelled alike. */
async function search(vectors, { anchors = NO_PAIRS, shared = 0, seed = 1 } = {}) {
  const spelled = ({ rows }, letter) =>
    vocabulary(Array.from({ length: rows }, (_, row) => `${row < shared ? 'x' : letter}${row}`));
  const vocabularies = { source: spelled(vectors.source, 'a'), target: spelled(vectors.target, 'б') };
  const reports = [];
  const task = { report: (progress) => reports.push(progress), warn: () => undefined };
  const mapping = await seedlessStart({ vectors, vocabularies, anchors, seed }, task);
  return { mapping, reports, attempts: [...new Set(reports.map(({ criterion }) => criterion.attempt))] };
}

describe('the seedless start', () => {
  it.each([
    [16, 16],
    [16, 24],
  ])('aligns %i dimensions to %i when no spelling is shared', async (dimensions, targetDimensions) => {
    const vectors = await relatedSpaces({ dimensions, targetDimensions });
    expect(await accuracy(vectors, (await search(vectors)).mapping)).toBeGreaterThan(0.9);
  });

  it.each([
    ['Anchors', { anchors: firstPairs(10) }],
    ['Identical words', { shared: 10 }],
  ])('tries nothing else once the start from %s has taken', async (name, clues) => {
    const vectors = await relatedSpaces();
    const { mapping, attempts } = await search(vectors, clues);
    expect(attempts).toEqual([name]);
    expect(await accuracy(vectors, mapping)).toBeGreaterThan(0.9);
  });

  it('is not misled by a few wrong anchors', async () => {
    const vectors = await relatedSpaces();
    const anchors = { source: Int32Array.of(0, 1, 2, 3, 4), target: Int32Array.of(50, 60, 70, 80, 90) };
    expect(await accuracy(vectors, (await search(vectors, { anchors })).mapping)).toBeGreaterThan(0.9);
  });

  it('tries every start on unrelated spaces, with a time estimate, and is fixed by the seed', async () => {
    const vectors = await unrelatedSpaces({ words: 450 });
    const { mapping, attempts, reports } = await search(vectors, { shared: 5 });
    expect(attempts).toEqual(['Identical words', 'Profiles of 450 words', 'Profiles of 400 words']);
    expect(reports.every(({ secondsLeft, fraction }) => secondsLeft >= 0 && fraction <= 1)).toBe(true);
    expect((await search(vectors, { shared: 5 })).mapping).toEqual(mapping);
    expect((await search(vectors, { shared: 5, seed: 2 })).mapping).not.toEqual(mapping);
  });

  it('gives a finite mapping of the right shape however few the words and dimensions', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 4, maxLength: 4 }), async (sizes) => {
        const { source } = await unrelatedSpaces({ words: sizes[0], dimensions: sizes[1] });
        const { target } = await unrelatedSpaces({ words: sizes[2], dimensions: sizes[3] });
        const { mapping } = await search({ source, target });
        expect(mapping.source).toMatchObject({ rows: sizes[1], columns: sizes[3] });
        expect(mapping.source.data.every(Number.isFinite)).toBe(true);
      }),
      { numRuns: 10, examples: [[[1, 1, 1, 1]]] },
    ));

  it('is for anchors of fewer than three words a dimension', async () => {
    const vectors = await relatedSpaces();
    expect([0, 47, 48].map((count) => lacksAnchors(vectors, firstPairs(count)))).toEqual([true, true, false]);
  });
});

it('pairs identical words, and numbers in any digits, but not words that differ in their marks', () => {
  const source = vocabulary(['oko', 'lagos', '1990', '7', '25']);
  const target = vocabulary(['२५', 'ọkọ', '١٩٩٠', 'lagos', '25', '𝟟']);
  expect(identicalPairs({ source, target })).toEqual({
    source: Int32Array.of(1, 2, 3, 4),
    target: Int32Array.of(3, 2, 5, 0),
  });
});
