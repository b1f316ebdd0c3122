import { join } from 'node:path';
import { Random } from '../../../src/compute/random';
import { sharedData } from '../../support/shared-data';
import { afara } from '../processes';
import { COST_HEADINGS, costCells, startTable } from '../report';
import { readRows, writeRows, type Run } from '../workload';

const HIDDEN = 2000;
const UNRELATED = 9000;

/** Tatoeba pairs hidden among sentences whose translations are absent, mined with the project of the novels. */
export function mining({ seed, folder }: Run) {
  const random = new Random(seed);
  const pairs = random.shuffle(readRows(sharedData('novels-fr/tatoeba.tsv')));
  const hidden = pairs.slice(0, HIDDEN);
  const texts = [0, 1].map((side) => {
    const unrelated = pairs.slice(HIDDEN + side * UNRELATED, HIDDEN + (side + 1) * UNRELATED);
    return writeRows(
      join(folder, `${side}.txt`),
      random.shuffle([...hidden, ...unrelated].map((pair) => [pair[side]])),
    );
  });

  const [project, out] = [join(folder, 'novels.afara'), join(folder, 'mined.tsv')];
  const [source, target, anchors] = ['en.vec', 'fr.vec', 'anchors.txt'].map((name) => sharedData('novels-fr', name));
  afara(
    'align',
    source,
    target,
    '--anchors',
    anchors,
    '--project',
    project,
    '--source-lang',
    'en',
    '--target-lang',
    'fr',
  );
  const cost = afara('mine', project, ...texts, '--out', out);

  const wanted = new Set(hidden.map((pair) => pair.join('\t')));
  const mined = readRows(out);
  const right = mined.filter((pair) => wanted.has(pair.slice(0, 2).join('\t'))).length;
  const scores = [right / mined.length, right / HIDDEN, (2 * right) / (mined.length + HIDDEN)];
  startTable(`Mining ${HIDDEN} pairs among ${UNRELATED} unrelated sentences a side`, [
    ...['Pairs found', 'Precision', 'Recall', 'F1'],
    ...COST_HEADINGS,
  ])(mined.length, ...scores.map((score) => (100 * score).toFixed(1)), ...costCells(cost));
}
