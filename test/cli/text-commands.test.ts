import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { topicLines } from '../support/topic-text';
import { readRows } from '../support/vector-files';

test('train writes a standard .vec, and says what it left out', async () => {
  const path = scratch({ 'a.txt': topicLines(90).join('\n'), 'b.docx': 'x' });
  const summary = afaraJson(
    'train',
    path(),
    '--out',
    path('en.vec'),
    '--lang',
    'en',
    '--dim',
    '6',
    '--max-words',
    '20',
  );
  expect(summary).toMatchObject({ tokens: 720, words: 20, dimensions: 6 });
  expect(summary.warnings).toEqual([
    expect.stringContaining('b.docx was left out'),
    expect.stringContaining('little text'),
  ]);
  const { rows, warnings } = await readRows(path('en.vec'));
  expect([rows.length, rows[0][1].length, warnings]).toEqual([20, 6, []]);
});

test('train never writes over its text', () => {
  const text = topicLines(90).join('\n');
  const path = scratch({ 'a.txt': text });
  expect(afara('train', path(), '--out', path('a.txt')).status).toBe(1);
  expect(readFileSync(path('a.txt'), 'utf8')).toBe(text);
});

test('audit counts each fault by file, and finds words that lost their marks', () => {
  const path = scratch({
    'careful.txt': 'àwọn ọmọ wà ní ilé\n'.repeat(50),
    'faulty.txt': 'ile\u0301 wo\u0329n\nilẹ \u0300 rẹ\u0300\u0300 l\u03ccrí',
    'news.txt': 'awon omo wa ni ile\n'.repeat(50),
  });
  const { files, splitWords, advice } = afaraJson('audit', path(), '--lang', 'yo');
  expect(files.map((file: { toneMarked: number }) => file.toneMarked)).toEqual([80, 80, 0]);
  expect(files[1]).toMatchObject({
    tokens: 5,
    mixedEncodings: { count: 2 },
    detachedMarks: { count: 1 },
    doubledMarks: { count: 1 },
    lookAlikes: { count: 1, examples: [{ text: 'l\u03ccrí', place: { file: path('faulty.txt'), line: 2 } }] },
  });
  expect(splitWords.examples).toContainEqual({
    spellings: [
      { word: 'àwọn', count: 50 },
      { word: 'awon', count: 50 },
    ],
  });
  expect(advice[0]).toContain('news.txt marks 0% of its words');
  expect(afara('audit', path(), '--lang', 'yo').stdout).toMatch(/careful\.txt +250 +80\.0%/);
});
