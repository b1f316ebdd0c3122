import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Project } from '../../src/project/project';
import { DEFAULT_OPTIONS } from '../../src/protocol/settings';
import { afaraJson } from './cli';
import { scratch } from './files';
import { textRows } from './vec-text';

/** A saved English–Yoruba project whose vectors are absent. */
export async function projectWithoutVectors(languages = { source: 'en', target: 'yo' }) {
  const path = scratch();
  const inputs = { source: [path('source.vec')], target: [path('target.vec')], anchors: [], parallel: [] };
  const project = new Project(path('p.afara'), { languages, inputs, options: DEFAULT_OPTIONS });
  await project.save();
  return project;
}

export const logsOf = ({ verdictFolder }) => readdirSync(verdictFolder).map((name) => join(verdictFolder, name));

const REAL_PAIRS = [
  ['husband', 'ọkọ'],
  ['vehicle', 'ọkọ̀'],
  ['farm', 'oko'],
  ['house', 'ilé'],
  ['school', 'ilé_ẹ̀kọ́'],
  ['word', 'ọ̀rọ̀'],
  ['1999', '1999'],
  [',', ','],
];
const WORDS = 300;
const DIMENSIONS = 16;

/** The true pairs of `alignedProject`: the real ones, then s8 and t8, s9 and t9, and so on. */
const TRUE_PAIRS = Array.from({ length: WORDS }, (_, row) => REAL_PAIRS[row] ?? [`s${row}`, `t${row}`]);

/** A small project, aligned by the command line. Its target space is its source space mirrored; s100 to s199 are anchors. */
function alignedProject() {
  const values = fc.sample(fc.noBias(fc.integer({ min: -999, max: 999 })), { numRuns: WORDS * DIMENSIONS, seed: 1 });
  const meaning = (row) => values.slice(row * DIMENSIONS, (row + 1) * DIMENSIONS).map((value) => value / 1000);
  const vectors = (column, change) => textRows(TRUE_PAIRS.map((pair, row) => [pair[column], change(meaning(row))]));
  const path = scratch({
    'en.vec': vectors(0, (row) => row),
    'yo.vec': vectors(1, (row) => row.reverse()),
    'anchors.txt': TRUE_PAIRS.slice(100, 200)
      .map((pair) => `${pair.join(' ')}\n`)
      .join(''),
  });
  const options = ['--anchors', path('anchors.txt'), '--source-lang', 'en', '--target-lang', 'yo', '--threads', '1'];
  afaraJson('align', path('en.vec'), path('yo.vec'), '--project', path('p.afara'), ...options);
  return path;
}

let template;

/** A copy of one `alignedProject`, which is quicker than making another. */
export function copyOfAlignedProject() {
  template ??= alignedProject();
  const path = scratch();
  cpSync(template(), path(), { recursive: true });
  return path;
}
