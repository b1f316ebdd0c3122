import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hidePairs, scoreMined } from '../../support/hidden-pairs';
import { sharedData, sharedInputs } from '../../support/shared-data';
import { afara } from '../processes';
import { COST_HEADINGS, costCells, startTable } from '../report';
import type { Run } from '../workload';

/** Tatoeba pairs hidden among sentences whose translations are absent, mined with the project of the novels. */
export function mining({ seed, folder }: Run) {
  const [project, english, french, out] = ['novels.afara', 'en.txt', 'fr.txt', 'mined.tsv'].map((name) =>
    join(folder, name),
  );
  const { source, target, hidden } = hidePairs(sharedData('novels-fr/tatoeba.tsv'), { seed });
  writeFileSync(english, source);
  writeFileSync(french, target);
  afara('align', ...sharedInputs('novels-fr', 'fr'), '--project', project);
  const cost = afara('mine', project, english, french, '--out', out);

  const { mined, precision, recall, f1 } = scoreMined(readFileSync(out, 'utf8'), hidden);
  const row = startTable(`Mining ${hidden.size} hidden pairs`, [
    'Pairs found',
    'Precision',
    'Recall',
    'F1',
    ...COST_HEADINGS,
  ]);
  row(mined, ...[precision, recall, f1].map((score) => score.toFixed(1)), ...costCells(cost));
}
