import { expect, test } from 'vitest';
import { trainVectors } from '../../../src/corpus/training/train';
import { Language } from '../../../src/text/language';
import { recordingTask } from '../../support/files';
import { topicLines, TOPICS } from '../../support/topic-text';

function train(lines: string[], { tag = 'yo', maxWords = 1000, dimensions = 4 } = {}) {
  const batches = [lines.map((text) => ({ text }))];
  return trainVectors(
    { name: 'text', lines: batches, language: new Language(tag), maxWords, dimensions },
    recordingTask(),
  );
}
const times = (count: number, line: string) => Array<string>(count).fill(line);

test('each word is nearest to one of its own topic, the same on every run', async () => {
  const { words, vectors } = await train(topicLines(600));
  const topicOf = (row: number) => TOPICS.findIndex((topic) => topic.includes(words[row]));
  expect(words.toSorted()).toEqual(TOPICS.flat().sort());
  words.forEach((_, row) => {
    const others = [...words.keys()].filter((other) => other !== row);
    const [nearest] = others.sort((a, b) => vectors.dot(row, vectors, b) - vectors.dot(row, vectors, a));
    expect(topicOf(nearest)).toBe(topicOf(row));
  });
  expect((await train(topicLines(600))).vectors.data).toEqual(vectors.data);
});

test('more dimensions than words still give finite vectors', async () => {
  const { vectors } = await train(topicLines(30), { dimensions: 50 });
  expect(vectors.columns).toBe(50);
  expect(vectors.dot(0, vectors, 0)).toBeCloseTo(1);
});

test('marks tell words apart, and their encodings do not', async () => {
  const { words, counts } = await train([...topicLines(30), 'ọkọ̀ ỌKỌ̀ o\u0329ko\u0300\u0323, ọkọ oko \u03bfko']);
  expect(['ọkọ̀', 'ọkọ', 'oko'].map((word) => counts[words.indexOf(word)])).toEqual([3, 1, 2]);
});

test('a word has capitals when it has them inside sentences too', async () => {
  const { capitals } = await train([
    ...topicLines(30),
    ...times(20, 'Then King Dáfídì met a king, and I met NATO. Then we ate'),
    'DÁFÍDÌ AND DÁFÍDÌ',
    'we saw Once',
  ]);
  expect(Object.fromEntries(capitals)).toEqual({ dáfídì: 'Dáfídì', i: 'I', nato: 'NATO' });
});

test('a word cut by detached marks is joined only if it occurs whole', async () => {
  const { words, counts } = await train([...topicLines(30), 'ọ̀rọ̀', 'ọ \u0300 rọ \u0300 wa ilẹ \u0300 wa']);
  expect(['ọ̀rọ̀', 'ilẹ̀', 'wa'].map((word) => counts[words.indexOf(word)])).toEqual([2, 1, 2]);
  expect(words).not.toContain('rọ̀');
});

test('phrases become headwords beside their words, but not across punctuation or in place of words', async () => {
  const lines = [
    ...topicLines(6000),
    ...times(15, 'cow ilé ẹ̀kọ́ goat'),
    ...times(15, 'pomme net terre'),
    ...times(15, 'ọjà, owó'),
    ...times(15, 'ilé, pomme, ọjà, ẹ̀kọ́, terre, owó'),
  ];
  const { words, counts } = await train(lines);
  expect(words.filter((word) => word.includes(' ')).sort()).toEqual(['ilé ẹ̀kọ́', 'pomme net terre']);
  expect(['ilé', 'ẹ̀kọ́', 'ilé ẹ̀kọ́'].map((word) => counts[words.indexOf(word)])).toEqual([30, 30, 15]);
  expect((await train(lines, { maxWords: 30 })).phrases).toBe(0);
});

test('a script without spaces is cut into words', async () => {
  const { words } = await train(['我们今天学习中文。', '他们明天去北京工作，朋友喜欢音乐。'], { tag: 'zh' });
  expect(words).toEqual(expect.arrayContaining(['今天', '北京', '朋友']));
});

test('refuses what is not running text', async () => {
  await expect(train(['two words'])).rejects.toThrow('too little text');
  await expect(train(TOPICS.flat())).rejects.toThrow('one word on each line');
});
