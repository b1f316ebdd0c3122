import { rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Concordance } from '../../../src/corpus/concordance';
import { sentencesOf } from '../../../src/corpus/sentences';
import { loadConcordance } from '../../../src/engine/parallel/concordance';
import { loadParallelEvidence } from '../../../src/engine/parallel/evidence';
import { Project } from '../../../src/project/project';
import { loadVectors } from '../../../src/project/vector-cache';
import { DEFAULT_OPTIONS } from '../../../src/protocol/settings';
import { bothSides } from '../../../src/protocol/sides';
import { Language } from '../../../src/text/language';
import { recordingTask, scratch } from '../../support/files';
import { asTsv, madeUpPairs, madeUpVectors, sourceWord, targetWord } from '../../support/made-up-languages';

function projectOf(files, inputs) {
  const path = scratch(files);
  const paths = (names = []) => names.map((name) => path(name));
  const project = new Project(path('p.afara'), {
    languages: { source: 'en', target: 'yo' },
    inputs: { ...bothSides((side) => paths(inputs[side])), anchors: [], parallel: paths(inputs.parallel) },
    options: DEFAULT_OPTIONS,
  });
  return { project, path };
}

const marked = (sentence) => sentence?.marks.map(([start, end]) => sentence.text.slice(start, end));

describe("a project's parallel evidence", () => {
  const pairs = madeUpPairs(200);
  const inputs = { source: ['source.vec'], target: ['target.vec'], parallel: ['a.tsv'] };
  const first = async (project, task = recordingTask()) =>
    (await loadParallelEvidence(project, await loadVectors(project, task), task))
      .translations('source', sourceWord(1))
      .at(0)?.word;

  it('is absent without parallel text', async () => {
    expect(await loadParallelEvidence(projectOf({}, {}).project, {}, recordingTask())).toBeUndefined();
  });

  it('outlives its file, with its warnings', async () => {
    const swapped = pairs.map(({ source, target }) => ({ source: target, target: source }));
    const { project, path } = projectOf({ ...madeUpVectors(), 'a.tsv': asTsv(swapped) }, inputs);
    expect(await first(project)).toBe(targetWord(1));
    rmSync(path('a.tsv'));
    const task = recordingTask();
    expect(await first(project, task)).toBe(targetWord(1));
    expect(task.warnings).toEqual([expect.stringContaining('the other way round')]);
  });

  it('follows its file', async () => {
    const { project, path } = projectOf({ ...madeUpVectors(), 'a.tsv': asTsv(pairs) }, inputs);
    expect(await first(project)).toBe(targetWord(1));
    writeFileSync(path('a.tsv'), asTsv(pairs).replaceAll(targetWord(1), 'tuntun'));
    expect(await first(project)).toBe('tuntun');
  });
});

describe('examples', async () => {
  const { project, path } = projectOf(
    {
      'en.vec': '1 3\nword 0.1 0.2 0.3\n',
      'yo/a.txt': [
        'ọ̀rọ̀ (2) 14',
        `${'Kò sí nǹkan kan níbẹ̀ rárá. '.repeat(9)}Ó sọ ọ̀rọ̀ kan fún mi ní ilé ẹ̀kọ́ lánàá.`,
        'Mo wà ní ilé, ẹ̀kọ́ sì dára.',
        'Ọ̀rọ̀ rẹ dára púpọ̀.',
      ].join('\n'),
      'a.tsv':
        'Your word is very good.\tỌ̀rọ̀ rẹ dára púpọ̀.\nKeep your word.\tPa ìlérí rẹ mọ́.\nWord for word.\tO\u0329\u0300ro\u0329\u0300 sí ọ ̀rọ ̀.\n',
    },
    { source: ['en.vec', 'gone.txt'], target: ['gone', 'yo'], parallel: ['a.tsv'] },
  );
  const concordance = await loadConcordance(project);

  it('come from texts and parallel text, whole sentences first, each once and with its place', () => {
    const examples = concordance.examples({ target: 'Ọ̀RỌ̀' }, 9);
    expect(examples.map(({ target }) => target.place)).toEqual([
      { file: path('yo/a.txt'), line: 2 },
      { file: path('a.tsv'), line: 1 },
      { file: path('a.tsv'), line: 3 },
      { file: path('yo/a.txt'), line: 1 },
    ]);
    expect(examples[0].target.text).toBe('Ó sọ ọ̀rọ̀ kan fún mi ní ilé ẹ̀kọ́ lánàá.');
    expect(examples[1].source.text).toBe('Your word is very good.');
    expect(concordance.examples({ target: 'ọ̀rọ̀' }, 2)).toEqual(examples.slice(0, 2));
  });

  it('mark both words of a pair, in any encoding', () => {
    const examples = concordance.examples({ source: 'word', target: 'ọ̀rọ̀' }, 9);
    expect(examples.map(({ source, target }) => [marked(source), marked(target).length])).toEqual([
      [['word'], 1],
      [['Word', 'word'], 2],
    ]);
  });

  it('find a phrase only where it stands whole', () => {
    expect(concordance.examples({ target: 'ilé ẹ̀kọ́' }, 9).map(({ target }) => marked(target))).toEqual([['ilé ẹ̀kọ́']]);
  });

  it.each([{ target: 'oro' }, { source: '0.1' }, { source: 'keep', target: 'ọ̀rọ̀' }, { source: '?' }, {}])(
    'are none for %j',
    (words) => expect(concordance.examples(words, 9)).toEqual([]),
  );

  it('are none when the parallel text is gone', async () => {
    const gone = await loadConcordance(projectOf({}, { parallel: ['gone.tsv'] }).project);
    expect(gone.examples({ source: 'word' }, 9)).toEqual([]);
  });

  it('work in a script without spaces', () => {
    const chinese = new Concordance(bothSides(() => new Language('zh')));
    chinese.add({ source: { text: '我们在学校学习。', place: { file: 'a', line: 1 } } });
    expect(chinese.examples({ source: '学校' }, 1)[0].source.marks).toEqual([[3, 5]]);
  });
});

it('cuts only long lines into sentences', () => {
  expect([...sentencesOf(' Go. Now! ', 20)]).toEqual(['Go. Now!']);
  expect([...sentencesOf('“Go!” he said. It cost 3.5 naira. 你好。再见', 20)]).toEqual([
    '“Go!” he said.',
    'It cost 3.5 naira.',
    '你好。',
    '再见',
  ]);
});
