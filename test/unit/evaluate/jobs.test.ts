import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { runJob } from '../../../src/engine/jobs';
import { readParallel } from '../../../src/formats/parallel/parallel-text';
import { Project } from '../../../src/project/project';
import { DEFAULT_OPTIONS, RETRIEVALS } from '../../../src/protocol/settings';
import { silentTask } from '../../../src/protocol/task';
import { recordingTask, scratch } from '../../support/files';
import { lines, MIRRORED_LANGUAGES, numbers, vectorFile } from '../../support/mirrored-languages';
import { recordVerdicts } from '../../support/verdicts';

async function aligned(files = {}) {
  const path = scratch({ ...MIRRORED_LANGUAGES, ...files });
  const project = path('words.afara');
  const parallel = 'parallel.tsv' in files ? [path('parallel.tsv')] : [];
  const settings = {
    languages: { source: 'fr', target: 'yo' },
    inputs: { source: [path('source.vec')], target: [path('target.vec')], anchors: [path('anchors.txt')], parallel },
    options: { ...DEFAULT_OPTIONS, method: 'procrustes' as const, rounds: 0 },
  };
  await runJob('align', { project, settings }, silentTask);
  return {
    path,
    run: (job, request = {}, task = silentTask) =>
      runJob(job, { project, side: 'source', retrieval: 'csls', ...request }, task),
    file: (rows) => (writeFileSync(path('input.txt'), lines(rows)), path('input.txt')),
    record: async (...verdicts) => recordVerdicts(await Project.open(project), 'Ada', verdicts, 'command-line'),
  };
}

const sentence = (prefix, first) =>
  numbers(first, first + 5)
    .map((word) => prefix + word)
    .join(' ');
const sentencePairs = (from, to) => numbers(from, to).map((at) => `${sentence('s', 5 * at)}\t${sentence('t', 5 * at)}`);

let clean;
beforeAll(async () => void (clean = await aligned()));

describe('word translation', () => {
  it.each(RETRIEVALS)('finds every translation in both directions with %s', async (retrieval) => {
    for (const side of ['source', 'target']) {
      const report = await clean.run('evaluate', { kind: 'words', file: clean.path('test.txt'), side, retrieval });
      expect(report).toMatchObject({ words: 200, coverage: 100, leaked: 0, p1: 100, mrr: 100, errors: [] });
    }
  });

  it('counts each headword once, and leaves out anchors and words without vectors', async () => {
    const file = clean.file(['s300 t1', 'S300 t300', 's301 t301', 's302 t0', 's5 t5', 'absent t303', 's304 absent']);
    const report = await clean.run('evaluate', { kind: 'words', file, calibration: true });
    expect(report).toMatchObject({ words: 3, listed: 6, leaked: 1, coverage: 66.67, p1: 66.67 });
    expect(report.bands).toMatchObject([{ from: 1, to: 400, words: 3 }]);
    expect(report.errors).toMatchObject([{ headword: 's302', frequencyRank: 303, expected: ['t0'] }]);
    expect(report.errors[0].proposed[0]).toBe('t302');
    expect(report.calibration.bins.reduce((sum, { words }) => sum + words, 0)).toBe(3);
  });

  it('takes an accepted pair for an anchor, on the side that is asked', async () => {
    const { run, record, file } = await aligned();
    await record({ ruling: 'accept', source: 's300', target: 't301' });
    const test = { kind: 'words', file: file(['s300 t300', 's302 t302']) };
    expect(await run('evaluate', test)).toMatchObject({ words: 1, leaked: 1 });
    expect(await run('evaluate', { ...test, side: 'target' })).toMatchObject({ words: 2, leaked: 0 });
  });

  it('says why nothing can be scored', async () => {
    const score = (file) => clean.run('evaluate', { kind: 'words', file });
    await expect(score(clean.path('anchors.txt'))).rejects.toThrow(/All 200 headwords .* are anchors/);
    await expect(score(clean.file(['one two']))).rejects.toThrow(/input\.txt: None of its 1 headwords/);
  });

  it('scores two spaces of one language on their identical words, without the help of spelling', async () => {
    const { run } = await aligned({
      'target.vec': vectorFile('s', { mirrored: true, words: 300 }),
      'anchors.txt': MIRRORED_LANGUAGES['anchors.txt'].replaceAll('t', 's'),
    });
    const report = await run('evaluate', { kind: 'identical', retrieval: 'best' });
    expect(report).toMatchObject({ retrieval: 'csls', words: 100, leaked: 200, coverage: 75, p1: 100 });
    await expect(clean.run('evaluate', { kind: 'identical' })).rejects.toThrow(/share no word/);
  });
});

describe('word similarity', () => {
  const rated = numbers(0, 20).map((word) => [`s${word}`, `t${word % 2 ? word : word + 50}`, word % 2 ? '3.5' : '0.5']);
  const score = (rows, task?) => clean.run('evaluate', { kind: 'similarity', file: clean.file(rows) }, task);

  it('correlates cosines with the scores, however the table is written', async () => {
    const report = await score([...rated.map((row) => row.join('\t')), 'absent\tt1\t2']);
    expect(report).toMatchObject({ pairs: 20, listed: 21 });
    expect(report.pearson).toBeGreaterThan(0.9);
    expect(report.pearsonInterval[0]).toBeLessThan(report.pearson);
    for (const rows of [
      [...rated.map((row) => row.join(' ')), 's1 t2 3 1.5'],
      rated.map((row, at) => [at, ...row, 0.25].join('\t')),
      rated.map(([source, target, value]) => [value, '', source, target].join('\t')),
      ['Word 1,Word 2,Score', ...rated.map((row) => row.join(','))],
      [
        'Word 1,Word 2,Rater 1,Mean',
        ...rated.map(([source, target, value], at) => [source, target, at, value].join(',')),
      ],
      rated.map((row) => row.join(';').replace('.', ',')),
      rated.map(([source, target, value]) => [target, source, value].join('\t')),
    ])
      expect((await score(rows)).pearson).toBe(report.pearson);
  });

  it('reports the lines that it cannot use', async () => {
    const task = recordingTask();
    await score(['Word 1\tWord 2\tScore', 's1\tt2\tn/a', ...rated.map((row) => row.join('\t'))], task);
    expect(task.warnings).toEqual([expect.stringContaining('the first at line 2.')]);
    await expect(score(['s1 t1', 's2 t2'])).rejects.toThrow(/No line holds two words and a score/);
    await expect(score(numbers(0, 9).map((word) => `s${word} t1 2`))).rejects.toThrow(/do not differ/);
  });
});

describe('sentences', () => {
  it.each(RETRIEVALS)('are retrieved with %s, a repeated one by any of its translations', async (retrieval) => {
    const file = clean.file([
      ...sentencePairs(0, 30),
      sentencePairs(0, 1)[0].replace(/t4$/, 't4 t4'),
      'no such\tword here',
    ]);
    const report = await clean.run('evaluate', { kind: 'sentences', files: [file], retrieval });
    expect(report).toMatchObject({ sentences: 31, listed: 32, p1: 100 });
    expect(report.bleu).toBeCloseTo(100 * Math.exp(1 - 156 / 155), 1);
  });

  it("of the project's own parallel text are left out", async () => {
    const { run, file, path } = await aligned({ 'parallel.tsv': lines(sentencePairs(0, 10)) });
    const score = (test) => run('evaluate', { kind: 'sentences', files: [test] });
    expect(await score(file(sentencePairs(0, 30)))).toMatchObject({ sentences: 20, leaked: 10 });
    await expect(score(path('parallel.tsv'))).rejects.toThrow(/own parallel text/);
  });
});

describe('glossing', () => {
  it('keeps punctuation, lines, numbers and unknown words', async () => {
    const { translation, pieces } = await clean.run('gloss', { text: '"S1, s300!"\n\n  Adébáyọ̀ 1997' });
    expect(translation).toBe('"t1, t300!"\n\n  Adébáyọ̀ 1997');
    expect(pieces.flatMap(({ status }) => status ?? [])).toEqual(['anchor', 'proposed', 'unknown', 'unknown']);
  });

  it('obeys the verdicts, longest phrase first, also when the vectors are gone', async () => {
    const { run, record, path } = await aligned();
    await record(
      { ruling: 'add', source: 's1 s2', target: 'ilé ẹ̀kọ́' },
      { ruling: 'add', source: 's300', target: 'Ọlọ́run' },
      { ruling: 'add', source: 'l', target: 'náà' },
      { ruling: 'reject', source: 's3', target: 't3' },
      { ruling: 'not-a-headword', side: 'source', word: 's4' },
    );
    const gloss = async (text, side = 'source') => (await run('gloss', { text, side })).translation;
    expect(await gloss("s1 s2 s1, s2 l's300 s4")).toBe('ilé ẹ̀kọ́ t1, t2 náà Ọlọ́run s4');
    expect(await gloss('s3')).toMatch(/^t(?!3$)\d+$/);
    expect(await gloss('Ilé ẹ̀kọ́'.normalize('NFD'), 'target')).toBe('s1 s2');
    for (const name of ['source.vec', 'words.cache']) rmSync(path(name), { recursive: true });
    expect(await gloss('s300 s301')).toBe('Ọlọ́run s301');
  });

  it('writes a file as parallel text with the source first', async () => {
    const [file, out] = [clean.file(['t1 t2\tt3.', '', '* * *', '"t300," t4']), clean.path('synthetic.tsv')];
    expect(await clean.run('glossFile', { side: 'target', file, out })).toMatchObject({ sentences: 2, coverage: 100 });
    const { languages } = await Project.open(clean.path('words.afara'));
    expect((await readParallel([out], languages, silentTask)).pairs).toMatchObject([
      { source: { text: 's1 s2 s3.' }, target: { text: 't1 t2 t3.' } },
      { source: { text: '"s300," s4' }, target: { text: '"t300," t4' } },
    ]);
  });

  it('never writes over its input, and writes nothing from an empty one', async () => {
    const file = clean.file(['s1']);
    await expect(clean.run('glossFile', { file, out: file })).rejects.toThrow(/would change an input/);
    expect(readFileSync(file, 'utf8')).toBe('s1\n');
    const out = clean.path('nothing.tsv');
    await expect(clean.run('glossFile', { file: clean.file(['...']), out })).rejects.toThrow(/no words/);
    expect(existsSync(out)).toBe(false);
  });
});

describe('diagnostics', () => {
  it('count hubs on the side across from the headwords, and follow the revision', async () => {
    const { run, record } = await aligned();
    const report = await run('hubness');
    expect(report.nn.histogram.reduce((sum, { words }) => sum + words, 0)).toBe(400);
    expect(report.nn.hubs[0].count).toBeGreaterThan(report.csls.hubs[0].count);
    expect(report.nn.hubs[0]).toMatchObject({ word: expect.stringMatching(/^t/) });
    expect((await run('hubness', { side: 'target' })).nn.hubs[0].word).toMatch(/^s/);
    await record({ ruling: 'accept', source: 's300', target: 't300' });
    expect((await run('hubness')).revision).not.toBe(report.revision);
  });

  it("map a word's neighbourhood with its pairs joined", async () => {
    const { run, record } = await aligned();
    await record(
      { ruling: 'accept', source: 's300', target: 't300' },
      { ruling: 'add', source: 's300', target: 'new' },
    );
    const { points, links } = await run('wordMap', { around: { side: 'target', word: 'T300' } });
    const joined = links.map(({ source, target, checked }) => [points[source].word, points[target].word, checked]);
    expect(joined.filter(([, , checked]) => checked)).toEqual([['s300', 't300', true]]);
    expect(joined.filter(([source, target]) => source.slice(1) === target.slice(1))).toHaveLength(40);
    await expect(run('wordMap', { around: { side: 'target', word: 'new' } })).rejects.toThrow(/has no vector/);
  });
});
