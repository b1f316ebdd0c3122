import { beforeAll, describe, expect, it } from 'vitest';
import { afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { sharedData, sharedInputs } from '../support/shared-data';

const path = scratch();
const ONE_SOLVE = ['--method', 'procrustes', '--rounds', '0'];

function align(set, language) {
  const project = path(`${set}.afara`);
  afaraJson('align', ...sharedInputs(set, language), '--project', project, ...ONE_SOLVE);
  return project;
}

// The expected figures come from NumPy and SciPy, on the mapping of the reference baseline.
describe('one Procrustes solve on wiki-es', () => {
  let project;
  beforeAll(() => void (project = align('wiki-es', 'es')));

  it.each([
    ['nn', 76.14],
    ['isf', 76.79],
    ['csls', 79.18],
  ])('translates words with %s', (retrieval, p1) => {
    const report = afaraJson('evaluate', project, '--test', sharedData('wiki-es/test.txt'), '--retrieval', retrieval);
    expect(report).toMatchObject({ words: 461, leaked: 0 });
    expect(Math.abs(report.p1 - p1)).toBeLessThanOrEqual(0.22);
  });

  it('correlates with the SemEval scores', () => {
    const report = afaraJson('evaluate', project, '--similarity', sharedData('wiki-es/similarity.txt'));
    expect(report).toMatchObject({
      pairs: 430,
      pearson: expect.closeTo(0.7476, 3),
      spearman: expect.closeTo(0.7331, 3),
    });
  });

  it('has fewer hubs under CSLS', () => {
    expect(afaraJson('hubness', project)).toMatchObject({
      nn: { skewness: expect.closeTo(1.167, 1) },
      csls: { skewness: expect.closeTo(0.713, 1) },
    });
  });
});

describe('Yoruba', () => {
  const wordsim = sharedData('yoruba/wordsim-pairs.txt');
  let project;
  beforeAll(() => void (project = align('yoruba', 'yo')));

  it('leaves out and counts the WordSim words that are anchors', () => {
    expect(afaraJson('evaluate', project, '--test', wordsim)).toMatchObject({ words: 54, leaked: 71 });
  });

  it('retrieves sentences far above chance', () => {
    const report = afaraJson('evaluate', project, '--sentences', sharedData('yoruba/menyo.tsv'));
    expect(report.sentences).toBeGreaterThan(3200);
    expect(report.p1Interval[0]).toBeGreaterThan(2);
    expect(report.bleu).toBeGreaterThan(0);
  });

  it("gives Edeflip's table in one command", () => {
    const { conditions, interaction } = afaraJson(
      ...['compare', '--source', sharedData('yoruba/en.vec'), '--target-lang', 'yo'],
      ...['--target', sharedData('yoruba/yo-wiki.vec'), sharedData('yoruba/yo.vec'), '--normalize', 'none', 'center'],
      ...['--anchors', sharedData('yoruba/anchors.txt'), '--test', sharedData('yoruba/test.txt')],
      ...[...ONE_SOLVE, '--retrieval', 'csls'],
    );
    expect(conditions.map(({ p1 }) => p1 > 5)).toEqual([false, false, true, true]);
    expect(interaction.p).toBeGreaterThan(0);
  });
});
