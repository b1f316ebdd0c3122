import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { readTable } from '../../src/formats/table/table';
import { afara, afaraJson } from '../support/cli';
import { bareProject } from '../support/exchange';
import { recordingTask, scratch } from '../support/files';
import { lines, MIRRORED_LANGUAGES, numbers } from '../support/mirrored-languages';
import { copyOfAlignedProject } from '../support/review';

const path = scratch({
  ...MIRRORED_LANGUAGES,
  'list.csv': 't300,s300\nt301,s301\nt302,s302\nnew word,s303\n',
  'shuffled.txt': lines(numbers(0, 200).map((word) => `s${word} t${(word * 77 + 13) % 400}`)),
});
const project = path('p.afara');
const text = (name) => readFileSync(path(name), 'utf8');
const align = (name, anchors) =>
  afara(
    ...['align', path('source.vec'), path('target.vec'), '--project', path(name), '--anchors', path(anchors)],
    ...['--method', 'procrustes', '--rounds', '0', '--normalize', 'unit'],
  );
let imported;

beforeAll(() => {
  align('p.afara', 'anchors.txt');
  imported = afaraJson('import', project, path('list.csv'), '--reviewer', 'Ade');
});

test('an import finds the columns by the vocabularies, and names each row that is no anchor', () => {
  expect(imported).toMatchObject({ added: 4, anchors: 3, table: { columns: { source: 1, target: 0 } } });
  expect(imported.warnings).toEqual([expect.stringContaining('the other way round')]);
  expect(imported.notAnchors).toEqual([
    { line: 4, text: 's303 – new word', reason: '"new word" is a phrase with no vector.' },
  ]);
});

test('proposals are marked, and do not come back as checked', async () => {
  for (const name of ['all.tsv', 'all.lift', 'all.sfm', 'all.txt', 'all.json']) {
    const summary = afaraJson('export', project, path(name), '--proposals');
    expect(summary).toMatchObject({ entries: 4, proposals: 396 });
    const { added, unusable } = await (await bareProject({}, { source: 'und', target: 'und' })).import(path(name));
    expect([added, unusable.length]).toEqual([4, 396]);
  }
  expect(text('all.tsv')).toMatch(/^s250\tt250\tproposed\t[\d.]+\t/m);
  expect(afara('export', project, path('all.txt'), '--proposals', '--format', 'muse').status).toBe(2);
});

test('the aligned vectors are the normalised ones times the mapping', () => {
  const rowsOf = (name) =>
    text(name)
      .split('\n')
      .slice(1, -1)
      .map((line) => line.split(' ').slice(1).map(Number));
  const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
  expect(afaraJson('export', project, path('a.vec')).files).toEqual([path('a.source.vec'), path('a.target.vec')]);
  const npy = readFileSync(afaraJson('export', project, path('m.npy')).files[0]);
  const matrix = (row, column) => npy.readFloatLE(npy.length - 4 * (256 - row * 16 - column));
  const [x, mapped, y] = ['source.vec', 'a.source.vec', 'a.target.vec'].map((name) => rowsOf(name)[399]);
  const product = x.map((_, column) =>
    dot(
      x,
      x.map((_, row) => matrix(row, column)),
    ),
  );
  expect(dot(product, mapped) / Math.hypot(...product)).toBeCloseTo(1, 3);
  expect(dot(mapped, y)).toBeCloseTo(1, 3);
});

test('a review sheet goes out, is kept once it is filled in, and comes back under the name in it', async () => {
  const review = (name) => [
    'export',
    project,
    path(name),
    '--format',
    'review',
    '--headwords',
    '2',
    '--reviewer',
    'Bola',
  ];
  expect(afaraJson(...review('r.xlsx')).proposals).toBe(6);
  const { rows } = await readTable(path('r.xlsx'), recordingTask());
  rows[4].cells[2] = 'no';
  writeFileSync(path('r.csv'), lines(rows.map(({ cells }) => cells.map((cell) => `"${cell}"`).join(';'))));
  expect(afara(...review('r.csv'))).toMatchObject({ status: 1, stderr: expect.stringContaining('filled in') });
  expect(afaraJson('import', project, path('r.csv'))).toMatchObject({ format: 'review', reviewer: 'Bola', added: 1 });
});

test("a review sheet holds the queue's headwords, and so no punctuation or numeral", async () => {
  const folder = copyOfAlignedProject();
  afaraJson('export', folder('p.afara'), folder('r.csv'), '--format', 'review', '--headwords', '20', '--top', '1');
  const { rows } = await readTable(folder('r.csv'), recordingTask());
  const { results } = afaraJson('queue', folder('p.afara'), '--top', '20');
  expect(rows.slice(4).map(({ cells }) => cells[0])).toEqual(results.map(({ word }) => word));
});

test('proposals are exported for the headwords of the queue, and so for no punctuation or numeral', async () => {
  const folder = copyOfAlignedProject();
  afaraJson('export', folder('p.afara'), folder('all.csv'), '--proposals');
  const { rows } = await readTable(folder('all.csv'), recordingTask());
  const { results } = afaraJson('queue', folder('p.afara'), '--top', '5000');
  expect(new Set(rows.slice(1).map(({ cells }) => cells[0]))).toEqual(new Set(results.map(({ word }) => word)));
});

test('no export overwrites an input, an imported file, a log or a project', () => {
  for (const name of ['anchors.txt', 'list.csv', 'p.afara', 'p.verdicts/a.tsv'])
    expect(afara('export', project, path(name), '--format', 'tsv').status, name).toBe(1);
  expect(text('list.csv')).toMatch(/^t300,s300/);
});

test('a failed alignment exports no proposals', () => {
  expect(align('failed.afara', 'shuffled.txt').status).toBe(1);
  const { status, stderr } = afara('export', path('failed.afara'), path('failed.tsv'), '--proposals');
  expect([status, existsSync(path('failed.tsv'))]).toEqual([1, false]);
  expect(stderr).toContain('The alignment failed');
});

test('a dry run says what is left out, and checked entries export without vectors or cache', () => {
  expect(afara('export', project, path('checked.tsv'), '--dry-run').stdout).toMatch(
    /anchors that no reviewer[^]*Would write 4 checked/,
  );
  expect(existsSync(path('checked.tsv'))).toBe(false);
  for (const name of ['source.vec', 'target.vec', 'p.cache']) rmSync(path(name), { recursive: true });
  expect(afaraJson('export', project, path('checked.tsv')).entries).toBe(4);
  expect(text('checked.tsv')).toContain('s303\tnew word\taccepted');
});

test('a CLDF dataset is imported by its folder, which is not taken for one of logs', () => {
  afaraJson('export', project, path('dataset'), '--format', 'cldf');
  expect(afaraJson('import', project, path('dataset'), '--dry-run')).toMatchObject({ format: 'cldf', added: 0 });
});
