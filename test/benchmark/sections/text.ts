import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignmentErrorRate } from '../../support/alignment-error';
import { sharedData } from '../../support/shared-data';
import { afara } from '../processes';
import { COST_HEADINGS, costCells, startTable } from '../report';
import type { Run } from '../workload';

/** The commands that start from text, on the reference data. */
export function text({ folder }: Run) {
  const row = startTable('From text', ['Command', ...COST_HEADINGS]);
  const time = (label: string, ...args: string[]) => row(label, ...costCells(afara(...args)));
  const [english, yoruba] = ['en', 'yo'].map((language) => sharedData('yoruba/text', language));
  const project = join(folder, 'text.afara');
  const out = (name: string) => ['--out', join(folder, name)];

  time('`audit`, Yoruba', 'audit', yoruba, '--lang', 'yo');
  time('`train`, Yoruba', 'train', yoruba, '--lang', 'yo', ...out('yo.vec'));
  time('`train`, English novels', 'train', sharedData('novels-fr/en.txt.gz'), '--max-words', '30000', ...out('en.vec'));
  const linking = afara('link', sharedData('hansards/parallel.tsv'), '--tokenized', ...out('links.txt'));
  const [links, gold] = [linking.result.out, sharedData('hansards/gold.txt')].map((file) =>
    readFileSync(file, 'utf8').trimEnd().split('\n'),
  );
  row(`\`link\`, Hansards (AER ${alignmentErrorRate(links, gold).toFixed(1)})`, ...costCells(linking));
  time(
    '`align` from Yoruba text and the Bible',
    ...['align', english, yoruba, '--parallel', sharedData('yoruba/bible.tsv')],
    ...['--project', project, '--source-lang', 'en', '--target-lang', 'yo'],
  );
  time('`gloss --out`, the Yoruba text', 'gloss', project, yoruba, '--reverse', ...out('synthetic.tsv'));
}
