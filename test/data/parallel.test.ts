import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { alignmentErrorRate } from '../support/alignment-error';
import { afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { hidePairs, scoreMined } from '../support/hidden-pairs';
import { sharedData } from '../support/shared-data';

const linesOf = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n');

it('links the Hansards with an AER of at most 7', () => {
  const out = scratch()('links.txt');
  afaraJson('link', sharedData('hansards', 'parallel.tsv'), '--tokenized', '--out', out);
  const rate = alignmentErrorRate(linesOf(out), linesOf(sharedData('hansards', 'gold.txt')));
  console.log(`AER ${rate.toFixed(1)}`);
  expect(rate).toBeLessThanOrEqual(7);
});

it('mines 2,000 pairs among 9,000 unrelated sentences a side with an F1 of at least 60', () => {
  const { source, target, hidden } = hidePairs(sharedData('novels-fr', 'tatoeba.tsv'));
  const path = scratch({ 'en.txt': source, 'fr.txt': target });
  const [en, fr, anchors] = ['en.vec', 'fr.vec', 'anchors.txt'].map((name) => sharedData('novels-fr', name));
  afaraJson(
    'align',
    en,
    fr,
    '--anchors',
    anchors,
    '--source-lang',
    'en',
    '--target-lang',
    'fr',
    '--project',
    path('fr.afara'),
  );
  afaraJson('mine', path('fr.afara'), path('en.txt'), path('fr.txt'), '--out', path('mined.tsv'));
  const scores = scoreMined(readFileSync(path('mined.tsv'), 'utf8'), hidden);
  console.log(scores);
  expect(scores.f1).toBeGreaterThanOrEqual(60);
});
