import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { embedFromSubwords } from '../../src/formats/vectors/fasttext';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { sharedData } from '../support/shared-data';
import { readRows } from '../support/vector-files';

const ONE_SOLVE = ['--method', 'procrustes', '--rounds', '0'];
const awkward = (...names: string[]) => sharedData('awkward', ...names);

describe('awkward vector files', () => {
  const align = (target: string, project: string) => [
    'align',
    awkward('en.vec'),
    target,
    '--anchors',
    awkward('anchors.txt'),
    '--target-lang',
    'yo',
    '--project',
    project,
    ...ONE_SOLVE,
  ];
  const WARNINGS: Record<string, string> = {
    'stale-count.vec': 'cut short',
    'zero-vector.vec': 'zeros',
    'nan-row.vec': 'NaN',
    'word2vec-cut-character.bin': 'UTF-8',
  };

  test.each(readdirSync(awkward('vectors')))('%s scores as the clean file does', (name) => {
    const project = scratch()('p.afara');
    const { anchors, warnings } = afaraJson(...align(awkward('vectors', name), project));
    expect(anchors.used).toBe(12);
    expect(warnings.filter((warning: string) => warning.includes(name))).toEqual(
      name in WARNINGS ? [expect.stringContaining(WARNINGS[name])] : [],
    );
    expect(afaraJson('evaluate', project, '--test', awkward('test.txt'))).toMatchObject({ words: 12, p1: 100 });
  });

  test.each([
    ['web-page.vec', 'web page'],
    ['empty.vec', 'is empty'],
    ['cut-download.vec.gz', 'cut short'],
    ['huge-dimension.vec', '2000000000 dimensions'],
  ])('%s is refused', (name, cause) => {
    expect(afara(...align(awkward('refuse', name), scratch()('p.afara')))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  test('a fastText model gives what fastText prints, for known and unknown words', async () => {
    const model = awkward('fasttext', 'yo.bin');
    const { rows, subwords } = await readRows(model);
    const known = new Map(rows);
    const lines = readFileSync(awkward('fasttext', 'expected.txt'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.trim().split(' '));
    expect(lines.map(([word]) => known.has(word))).toEqual([true, true, true, false, false]);
    for (const [word, ...numbers] of lines) {
      const found = known.get(word) ?? (subwords && embedFromSubwords(model, subwords, word)) ?? [];
      expect([...found]).toEqual(numbers.map((number) => expect.closeTo(Number(number), 4)));
    }
  });
});

describe('vectors from text', () => {
  /** One Procrustes solve on vectors trained from the set's own text. */
  function score(set: string, texts: Record<string, string>, ...options: string[]) {
    const path = scratch();
    const vectors = Object.entries(texts).map(
      ([tag, text]) =>
        afaraJson('train', sharedData(set, text), '--lang', tag, '--out', path(`${tag}.vec`), ...options).out,
    );
    afaraJson(
      'align',
      ...vectors,
      '--anchors',
      sharedData(set, 'anchors.txt'),
      '--project',
      path('p.afara'),
      ...ONE_SOLVE,
    );
    const { words, p1, p1Interval } = afaraJson(
      'evaluate',
      path('p.afara'),
      '--test',
      sharedData(set, 'test.txt'),
      '--retrieval',
      'csls',
    );
    console.log(set, { words, p1, p1Interval });
    return { words, p1, path };
  }

  test('beat fastText on Yoruba, and hold its phrases', () => {
    const { words, p1, path } = score('yoruba', { en: 'text/en', yo: 'text/yo' });
    expect(words).toBeGreaterThanOrEqual(280);
    expect(p1).toBeGreaterThan(9.3);
    expect(readFileSync(path('yo.vec'), 'utf8').includes('\nilé_ẹ̀kọ́ ')).toBe(true);
  });

  test('beat fastText on the novels', () => {
    const { words, p1 } = score('novels-fr', { en: 'en.txt.gz', fr: 'fr.txt.gz' }, '--max-words', '30000');
    expect(words).toBeGreaterThanOrEqual(800);
    expect(p1).toBeGreaterThan(17.6);
  });
});
