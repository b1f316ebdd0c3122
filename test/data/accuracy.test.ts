import { expect, test } from 'vitest';
import { afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { sharedData } from '../support/shared-data';

const LANGUAGES = { yoruba: 'yo', 'novels-fr': 'fr', 'wiki-es': 'es', 'wiki-zh': 'zh', awkward: 'yo' };
const BIBLE = ['--parallel', sharedData('yoruba', 'bible.tsv')];

/** Aligns, and returns a function that scores the project on the set's test words. */
function aligned(set, ...inputs) {
  const project = scratch()('project.afara');
  afaraJson('align', ...inputs, '--project', project, '--source-lang', 'en', '--target-lang', LANGUAGES[set]);
  return (...options) => afaraJson('evaluate', project, '--test', sharedData(set, 'test.txt'), ...options);
}

function alignedOnAnchors(set, ...options) {
  const vectors = ['en', LANGUAGES[set]].map((tag) => sharedData(set, `${tag}.vec`));
  return aligned(set, ...vectors, '--anchors', sharedData(set, 'anchors.txt'), ...options);
}

test.each([
  ['wiki-es', 76.14, 79.18],
  ['yoruba', 7.64, 9.3],
  ['novels-fr', 13.11, 17.59],
  ['awkward', 100, 100],
])('one Procrustes solve on %s is within one word of NumPy and Faiss', (set, nn, csls) => {
  const score = alignedOnAnchors(set, '--method', 'procrustes', '--rounds', '0');
  for (const [retrieval, expected] of Object.entries({ nn, csls })) {
    const { p1, words } = score('--retrieval', retrieval);
    expect(Math.abs(p1 - expected)).toBeLessThanOrEqual(100 / words + 0.01);
  }
});

test.each([
  ['yoruba', 26, 21],
  ['novels-fr', 37, 22],
  ['wiki-es', 82.5, 78],
])('the default method on %s is accurate, and its confidence honest', (set, best, csls) => {
  const score = alignedOnAnchors(set);
  const { p1, calibration } = score('--calibration');
  expect(p1).toBeGreaterThanOrEqual(best);
  expect(score('--retrieval', 'csls').p1).toBeGreaterThanOrEqual(csls);
  expect(calibration.error).toBeLessThanOrEqual(0.1);
  expect(calibration.auroc).toBeGreaterThanOrEqual(Math.max(0.8, calibration.cslsAuroc));
});

test.each([
  ['wiki-zh', 61],
  ['awkward', 100],
])('the default method on %s reaches P@1 %d', (set, least) => {
  expect(alignedOnAnchors(set)().p1).toBeGreaterThanOrEqual(least);
});

test('a Bible doubles the accuracy on Yoruba', () => {
  expect(alignedOnAnchors('yoruba', ...BIBLE)().p1).toBeGreaterThanOrEqual(52);
});

test('raw text and a Bible are enough, with no anchors', () => {
  const { p1, words } = aligned('yoruba', sharedData('yoruba/text/en'), sharedData('yoruba/text/yo'), ...BIBLE)();
  expect(words).toBeGreaterThanOrEqual(280);
  expect(p1).toBeGreaterThanOrEqual(45);
});
