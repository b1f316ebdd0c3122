import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useThreads } from '../../../src/compute/kernel';
import { fingerprint } from '../../../src/project/fingerprint';
import { Project } from '../../../src/project/project';
import { cachedVectors, loadVectors } from '../../../src/project/vector-cache';
import { DEFAULT_OPTIONS, type AlignOptions, type Inputs } from '../../../src/protocol/settings';
import { recordingTask, scratch } from '../../support/files';
import { topicLines, TOPICS } from '../../support/topic-text';
import { vecFile, type Row } from '../../support/vec-text';
import { fastTextFile } from '../../support/vector-files';

type Path = ReturnType<typeof scratch>;

const ROWS: Row[] = [
  ['a', [3, 4]],
  ['b', [0, 2]],
  ['c', [-5, 0]],
];
const files = () => scratch({ en: vecFile(ROWS), yo: '3 3\nomi 1 2 3\nòfo 0 0 0\nilé 3 2 1\n' });
const rowFiles = (path: Path) => readdirSync(path('p.cache')).filter((name) => /^source.*f32$/.test(name));
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));

function project(path: Path, options: Partial<AlignOptions> = {}, inputs: Partial<Inputs> = {}) {
  return new Project(path('p.afara'), {
    languages: { source: 'en', target: 'yo' },
    inputs: { source: [path('en')], target: [path('yo')], anchors: [], parallel: [], ...inputs },
    options: { ...DEFAULT_OPTIONS, ...options },
  });
}
const load = (...settings: Parameters<typeof project>) => loadVectors(project(...settings), recordingTask());

describe('the vector cache', () => {
  test.each([
    ['none', [3, 4, 0, 2, -5, 0]],
    ['unit', [0.6, 0.8, 0, 1, -1, 0]],
    ['center', [0.9648, 0.2631, 0.3162, 0.9487, -0.8222, -0.5692]],
  ] as const)('normalises as "%s" says', async (normalize, expected) => {
    const { source } = await load(files(), { normalize });
    expect([...source.vectors.slice(0, 99).data]).toEqual(near([...expected]));
  });

  test('gathers rows in any order, from sides of different dimensions', async () => {
    const { source, target } = await load(files(), { normalize: 'none' });
    expect([...source.vectors.gather([2, 0, 1, 1]).data]).toEqual([-5, 0, 3, 4, 0, 2, 0, 2]);
    expect(target.vectors.columns).toBe(3);
    expect(() => source.vectors.gather([3])).toThrow('no row 3');
  });

  test('serves vectors and warnings after the project has moved and its inputs are gone', async () => {
    const [path, moved] = [files(), scratch()];
    expect(await cachedVectors(project(path))).toBeUndefined();
    const { target } = await load(path);
    cpSync(path('p.cache'), moved('p.cache'), { recursive: true });
    const task = recordingTask();
    expect((await loadVectors(project(moved), task)).target).toMatchObject({
      key: target.key,
      vocabulary: { words: ['omi', 'ilé'] },
    });
    expect(task.warnings).toEqual([expect.stringContaining('"òfo" was skipped')]);
  });

  test('a changed input replaces the rows, while an earlier reader keeps its own', async () => {
    const path = files();
    const before = await load(path, { normalize: 'none' });
    writeFileSync(path('p.cache/source-vectors.999999999.00000000.f32'), 'left by a killed process');
    writeFileSync(path('en'), vecFile(ROWS).replace('3 4', '7 4'));
    const after = await load(path, { normalize: 'none' });
    expect([before, after].map(({ source }) => source.vectors.slice(0, 1).data[0])).toEqual([3, 7]);
    expect(after.source.key).not.toBe(before.source.key);
    expect(after.target.vectors).toBe(before.target.vectors);
    expect(rowFiles(path)).toHaveLength(1);
  });

  test.each<[string, (rows: string, index: string) => void]>([
    ['cut short', (rows) => truncateSync(rows, 8)],
    ['overwritten', (rows) => writeFileSync(rows, readFileSync(rows).reverse())],
    ['deleted', (rows) => rmSync(rows)],
    ['without its index', (_, index) => truncateSync(index, 20)],
  ])('is rebuilt when %s', async (_, damage) => {
    const path = files();
    const expected = (await load(path)).source.vectors.slice(0, 3);
    damage(path(`p.cache/${rowFiles(path)[0]}`), path('p.cache/source-vectors'));
    expect(await cachedVectors(project(path))).toBeUndefined();
    expect((await load(path)).source.vectors.slice(0, 3)).toEqual(expected);
  });

  test('two loads at once both succeed', async () => {
    const path = files();
    const [first, second] = await Promise.all([load(path), load(path)]);
    expect(first.source.vectors.slice(0, 3)).toEqual(second.source.vectors.slice(0, 3));
  });

  test('large files are read on two threads, with the same results and errors', async () => {
    useThreads(2);
    const large = vecFile(ROWS) + `${' '.repeat(2 ** 16)}\n`.repeat(260);
    const path = scratch({ en: large, yo: large });
    const { source, target } = await load(path);
    expect(target.vectors.slice(0, 3)).toEqual(source.vectors.slice(0, 3));
    for (const name of ['en', 'yo']) writeFileSync(path(name), large.replace('3 2', name === 'en' ? '4 2' : '3 9'));
    await expect(load(path)).rejects.toMatchObject({ kind: 'input', place: { file: path('yo'), line: 2 } });
  });

  test('a fastText model embeds unknown words for as long as it is there', async () => {
    const path = files();
    writeFileSync(path('en'), fastTextFile(ROWS, [[0, 5]]));
    const { source } = await load(path, { normalize: 'unit' });
    expect(source.embedUnknown?.('new')).toEqual(Float32Array.of(0, 1));
    rmSync(path('en'));
    expect(source.embedUnknown?.('new')).toBeUndefined();
  });

  test('trains on a folder of text, or on the parallel text', async () => {
    const lines = topicLines(90);
    const path = scratch({
      'en/a.txt': lines.join('\n'),
      'both.tsv': lines.map((line) => `${line}\t${line.replaceAll('o', 'ọ')}`).join('\n'),
    });
    const { source, target } = await load(path, {}, { target: [], parallel: [path('both.tsv')] });
    expect(source.vocabulary.words.toSorted()).toEqual(TOPICS.flat().sort());
    expect(target.vocabulary.words).toContain('gọat');
    expect(target.counts?.reduce((sum, count) => sum + count)).toBe(720);
  });

  test('refuses a vector file among texts', async () => {
    const path = files();
    await expect(load(path, {}, { source: [path('en'), path('yo')] })).rejects.toThrow(
      'a vector file, not running text',
    );
  });
});

test('a fingerprint follows content, not place', async () => {
  const content = { 'text/a.txt': 'one', 'text/deep/b.txt': 'two' };
  const [here, there] = [scratch(content), scratch(content)];
  const of = (path: Path) => fingerprint(project(path), [path('text')]);
  await expect(of(scratch())).rejects.toMatchObject({ code: 'ENOENT' });
  const original = await of(here);
  expect(await of(there)).toBe(original);
  writeFileSync(there('text/deep/b.txt'), 'twO');
  expect(await of(there)).not.toBe(original);
  rmSync(here('text'), { recursive: true });
  expect(await of(here)).toBe(original);
});
