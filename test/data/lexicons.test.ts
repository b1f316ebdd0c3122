import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readWordList } from '../../src/formats/lexicons/word-list';
import { silentTask } from '../../src/protocol/task';
import { afara, afaraJson } from '../support/cli';
import { bareProject, listContext, wordsOf } from '../support/exchange';
import { scratch } from '../support/files';
import { sharedData } from '../support/shared-data';

describe.each([
  ['flex-rwc.lift', 'es', 132],
  ['flex-resembli.lift', 'ags', 255],
  ['flex-sena.lift', 'seh', 1462],
  ['flex-lotud-first100.lift', 'dtr', 100],
  ['wesay-biatah.lift', 'bth', 2699],
  ['minimal.lift', 'yo', 1],
  ['toolbox-bambara.db', 'bm', 37],
  ['mdf-palula-excerpt.sfm', 'phl', 150],
])('%s', (name, target, count) => {
  const file = sharedData('lexicons', name);
  const newProject = () => bareProject({}, { source: 'en', target });
  const imported = newProject().then(async (project) => ({ project, summary: await project.import(file) }));

  test('imports with every entry counted, and only once', async () => {
    const { project, summary } = await imported;
    expect(summary).toMatchObject({ entries: count, warnings: [] });
    expect(summary.unusable.filter(({ reason }) => reason.includes('deleted'))).toHaveLength(target === 'bth' ? 6 : 0);
    expect(summary.pairs).toBeGreaterThanOrEqual(count - summary.unusable.length);
    expect(await project.checked()).toHaveLength(summary.pairs);
    expect((await project.import(file)).added).toBe(0);
  });

  test('exports as valid LIFT, the same twice, under the ids and dates that it came with', async () => {
    const { project } = await imported;
    for (const side of ['source', 'target']) {
      const { files } = await project.export(`${side}/p.lift`, { side });
      execFileSync('xmllint', ['--noout', '--relaxng', sharedData('lexicons', 'lift-0.13.rng'), files[0]], {
        stdio: 'pipe',
      });
    }
    const text = readFileSync((await project.export('again/p.lift')).files[0], 'utf8');
    expect(text).toBe(readFileSync(project.path('target/p.lift'), 'utf8'));
    if (!name.endsWith('.lift')) return;
    const stamps = (lift) => lift.match(/\b(guid|dateModified)="[^"]*"/g);
    const original = new Set(stamps(readFileSync(file, 'utf8')));
    expect(stamps(text).filter((stamp) => !original.has(stamp))).toEqual([]);
  });

  test.each(['p.lift', 'p.sfm', 'p.csv', 'p.tsv', 'p.xlsx', 'p.json'])('comes back from %s', async (exported) => {
    const [{ project }, copy] = [await imported, await newProject()];
    await copy.import((await project.export(exported)).files[0]);
    expect(await copy.checked()).toEqual(await project.checked());
  });
});

describe('awkward anchors', () => {
  const awkward = (name) => sharedData('awkward', name);
  const align = (project, anchors) => [
    ...['align', awkward('en.vec'), awkward('yo.vec'), '--project', project, '--anchors', awkward(anchors)],
    ...['--target-lang', 'yo', '--method', 'procrustes', '--rounds', '0'],
  ];

  test.each([
    'tabs.txt',
    'capitals-blank-lines.txt',
    'phrases.tsv',
    'title-semicolons.csv',
    'unicode-text.txt',
    'vertical-line-below.tsv',
    'columns-swapped.tsv',
  ])('%s is as clean', (name) => {
    const project = scratch()('p.afara');
    const { anchors, warnings } = afaraJson(...align(project, `anchors/${name}`));
    expect(anchors.used).toBe(12);
    expect(warnings.some((warning) => warning.includes('the other way round'))).toBe(name === 'columns-swapped.tsv');
    expect(afaraJson('evaluate', project, '--test', awkward('test.txt'))).toMatchObject({ words: 12, p1: 100 });
    const pairs = name === 'phrases.tsv' ? 14 : 12;
    expect(afaraJson('import', project, awkward(`anchors/${name}`))).toMatchObject({
      pairs,
      added: pairs,
      anchors: 12,
    });
  });

  test.each([
    ['anchors-all-unknown.txt', /no pair .*in the vocabularies/i],
    ['anchors-letters-lost.csv', /code page.*lost letters.*UTF-8.*\.xlsx/],
  ])('%s is refused', (name, message) => {
    const { status, stderr } = afara(...align(scratch()('p.afara'), `refuse/${name}`));
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
  });
});

test.each([
  ['yoruba', 'yo'],
  ['wiki-es', 'es'],
  ['wiki-zh', 'zh'],
  ['novels-fr', 'fr'],
])('the lists of %s give the pairs that the baseline reads', async (set, target) => {
  for (const name of ['anchors.txt', 'test.txt']) {
    const file = sharedData(set, name);
    const expected = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/));
    expect(wordsOf((await readWordList(file, listContext('en', target), silentTask)).pairs)).toEqual(expected);
  }
});
