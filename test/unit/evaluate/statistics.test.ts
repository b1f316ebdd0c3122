import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bleu } from '../../../src/evaluate/bleu';
import { calibrationOf } from '../../../src/evaluate/calibration';
import { pairedTests } from '../../../src/evaluate/comparison';
import { auroc, correlationInterval, holm, signFlipTest, wilsonInterval } from '../../../src/evaluate/statistics';

const repeat = (value, times) => Array(times).fill(value);

describe('intervals', () => {
  it("match SciPy's Wilson interval, also at the ends", () => {
    expect(wilsonInterval(81, 263)).toEqual([25.53, 36.62]);
    expect(wilsonInterval(0, 20)).toEqual([0, 16.11]);
    expect(wilsonInterval(20, 20)).toEqual([83.89, 100]);
  });

  it("follow Fisher's transformation for a correlation", () => {
    const [low, high] = correlationInterval(0.5, 103);
    expect(low).toBeCloseTo(0.3393, 4);
    expect(high).toBeCloseTo(0.6323, 4);
  });
});

describe('the paired test', () => {
  it("is McNemar's exact test on hits and misses", () => {
    expect(signFlipTest([...repeat(1, 15), ...repeat(-1, 5), ...repeat(0, 100)])).toBeCloseTo(0.04139, 5);
    expect(signFlipTest([0, 0])).toBe(1);
  });

  it('equals trying every choice of signs', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -4, max: 4 }), { maxLength: 8 }), (differences) => {
        const sums = differences.reduce((sums, step) => sums.flatMap((sum) => [sum + step, sum - step]), [0]);
        const asExtreme = sums.filter((sum) => Math.abs(sum) >= Math.abs(sums[0]));
        expect(signFlipTest(differences)).toBeCloseTo(asExtreme.length / sums.length, 10);
      }),
    );
  });

  it("is corrected by Holm's method", () => {
    expect(holm([0.01, 0.04, 0.03, 0.005, 0.9])).toEqual([0.04, 0.09, 0.09, 0.025, 0.9]);
  });

  it('finds an interaction only where one effect depends on the other', () => {
    const table = (...rights) =>
      rights.map((right, cell) => ({
        levels: { vectors: String(cell >> 1), normalize: String(cell & 1) },
        hits: [...repeat(1, right), ...repeat(0, 100 - right)],
      }));
    const dependent = pairedTests(table(10, 10, 10, 40), 1);
    expect(dependent.differences.map(({ first, second }) => `${first}${second}`)).toEqual(['01', '02', '13', '23']);
    expect(dependent.interaction).toMatchObject({ difference: 30, factors: ['vectors', 'normalize'] });
    expect(dependent.interaction.adjustedP).toBeLessThan(0.001);
    expect(pairedTests(table(10, 20, 30, 40), 1).interaction).toMatchObject({ difference: 0, p: 1 });
  });
});

describe('confidence', () => {
  it('has the AUROC that counting all pairs gives, ties included', () => {
    const scores = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1 });
    fc.assert(
      fc.property(scores, scores, (hits, misses) => {
        const wins = hits.flatMap((hit) => misses.map((miss) => (Math.sign(hit - miss) + 1) / 2));
        const right = [...repeat(true, hits.length), ...repeat(false, misses.length)];
        expect(auroc([...hits, ...misses], right)).toBeCloseTo(wins.reduce((a, b) => a + b) / wins.length, 10);
      }),
    );
    expect(auroc([1, 2], [true, true])).toBeUndefined();
  });

  it('has a calibration error that weighs each bin by its words', () => {
    const proposals = [
      ...repeat({ right: true, confidence: 1, csls: 0 }, 2),
      { right: false, confidence: 0.25, csls: 1 },
      { right: true, confidence: 0.25, csls: 0 },
    ];
    expect(calibrationOf(proposals)).toMatchObject({ error: 0.125, cslsAuroc: 0, bins: [{ words: 2 }, { words: 2 }] });
  });
});

describe('BLEU', () => {
  const words = (...sentences) => sentences.map((sentence) => sentence.split(' '));

  it('is 100 for the reference and 0 without a common four-gram', () => {
    expect(bleu(words('a b c d e'), words('a b c d e'))).toBe(100);
    expect(bleu(words('a b c x e'), words('a b c d e'))).toBe(0);
    expect(bleu(words('a b'), words('a b'))).toBe(0);
  });

  it('clips repeated words, pools the sentences and penalises brevity', () => {
    // 8 of 10 words, 5 of 8 bigrams, 3 of 6 trigrams and 1 of 4 four-grams match; the references have 12 words.
    const expected = 100 * Math.exp(1 - 12 / 10) * ((8 / 10) * (5 / 8) * (3 / 6) * (1 / 4)) ** 0.25;
    expect(bleu(words('a b c d a a', 'p q r t'), words('a b c d e f', 'p q r s t u'))).toBeCloseTo(expected, 2);
  });
});
