import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diagnose } from '../../../src/align/health';
import { asMapping, NO_PAIRS } from '../../../src/align/mapping';
import { procrustes } from '../../../src/align/procrustes';
import { shake } from '../../../src/align/seedless/shaking';
import { Matrix, range } from '../../../src/compute/matrix';
import { Random } from '../../../src/compute/random';
import { firstPairs, relatedSpaces, unrelatedSpaces } from '../../support/spaces';

const shuffledPairs = (count) => ({ source: range(count), target: new Random(1).shuffle(range(count)) });
const solved = async (vectors, anchors) => ({ vectors, anchors, mapping: await procrustes(vectors, anchors) });
const estimateOf = (p1) => ({ p1, interval: [Math.max(0, p1 - 5), p1 + 5], words: 300 });

describe('a right mapping', () => {
  it('is good with its anchors, without them, and with wrong ones', async () => {
    const alignment = await solved(await relatedSpaces(), firstPairs(200));
    for (const anchors of [alignment.anchors, NO_PAIRS, shuffledPairs(200)])
      expect(await diagnose({ ...alignment, anchors })).toMatchObject({ health: 'good' });
  });

  it('is good on two dozen words with a dozen anchors', async () => {
    const vectors = await relatedSpaces({ words: 24, dimensions: 8 });
    expect(await diagnose(await solved(vectors, firstPairs(12)))).toMatchObject({ health: 'good' });
  });

  it('advises parallel text only where there is none yet', async () => {
    const weak = { ...(await solved(await relatedSpaces(), firstPairs(200))), estimate: estimateOf(25) };
    expect((await diagnose(weak)).nextStep).toContain('Bible');
    expect((await diagnose({ ...weak, hasParallelText: true })).nextStep).not.toContain('Bible');
  });

  it('is weak when the words are too few to tell', async () => {
    const vectors = await relatedSpaces({ words: 5, dimensions: 3 });
    expect(await diagnose(await solved(vectors, firstPairs(3)))).toMatchObject({
      health: 'weak',
      reason: expect.stringContaining('too few words'),
    });
  });
});

describe('a wrong mapping', () => {
  it('is failed on unrelated spaces of any size, however long it self-learned', () =>
    fc.assert(
      fc.asyncProperty(
        fc.record({
          words: fc.integer({ min: 20, max: 800 }),
          dimensions: fc.integer({ min: 2, max: 40 }),
          seed: fc.nat(),
        }),
        async (shape) => {
          const vectors = await unrelatedSpaces(shape);
          const start = Matrix.identity(shape.dimensions);
          const mapping = asMapping(await shake(vectors, start, { rounds: 40, groups: 4 }, new Random(1)));
          expect(await diagnose({ vectors, mapping, anchors: NO_PAIRS })).toMatchObject({
            health: 'failed',
            nextStep: expect.stringContaining('Add about 100 pairs of common words'),
          });
        },
      ),
      { numRuns: 25 },
    ));

  it.each([30, 300])('is failed when solved on %i shuffled anchors, which are named as the cause', async (count) => {
    expect(await diagnose(await solved(await relatedSpaces(), shuffledPairs(count)))).toMatchObject({
      health: 'failed',
      nextStep: expect.stringContaining('Check that each row of the anchors'),
    });
  });

  it('is failed when it ignores sound anchors, whatever they would have given', async () => {
    const wrong = await solved(await relatedSpaces(), shuffledPairs(200));
    expect(await diagnose({ ...wrong, anchors: firstPairs(200), estimate: estimateOf(90) })).toMatchObject({
      health: 'failed',
      nextStep: expect.stringContaining('default method'),
    });
  });

  it('is failed when it fits a few right anchors and nothing else', async () => {
    expect(await diagnose(await solved(await relatedSpaces({ dimensions: 60 }), firstPairs(5)))).toMatchObject({
      health: 'failed',
      reason: expect.stringContaining('too few words (5)'),
    });
  });
});

it.each([
  [2, 'failed'],
  [20, 'weak'],
  [70, 'good'],
])('lets a held-out P@1 of %i make poor vectors %s, as parallel text can', async (p1, health) => {
  const alignment = await solved(await unrelatedSpaces({ dimensions: 40 }), firstPairs(100));
  expect(await diagnose({ ...alignment, estimate: estimateOf(p1) })).toMatchObject({ health });
});
