import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { previewImport } from '../../../src/engine/exchange/import';
import { Project } from '../../../src/project/project';
import { recordEstimate } from '../../../src/project/verdict-log';
import { silentTask } from '../../../src/protocol/task';
import { CLI } from '../../support/cli';
import { bareProject, wordsOf } from '../../support/exchange';
import { accept, onHeadword, reject } from '../../support/verdicts';

describe('a word list', () => {
  const LIST = 'English,Yoruba,Note\nwater,omi,\nking,ọba,from the list\nfarm,ọkọ,\nsky,ọ̀run,\nWater,Omi,again\n';

  test('is previewed without a change, and adds nothing the second time, whoever imports it', async () => {
    const project = await bareProject({ 'list.csv': LIST });
    const file = project.path('list.csv');
    const preview = await previewImport({ project: project.path('p.afara'), file }, silentTask);
    expect(preview).toMatchObject({
      entries: 5,
      pairs: 4,
      added: 4,
      table: { headings: ['English', 'Yoruba', 'Note'] },
    });
    expect(await project.checked()).toEqual([]);
    expect(await project.import(file)).toEqual(preview);
    for (const reviewer of ['Ade', 'Bola'])
      expect(await project.import(file, { reviewer })).toMatchObject({ added: 0, known: 4 });
  });

  test("leaves the importer's own flag, however their name is encoded", async () => {
    const project = await bareProject({ 'list.csv': LIST });
    const reviewer = 'Adé'.normalize('NFD');
    await project.record([onHeadword('flag', 'sky')], reviewer);
    expect((await project.import(project.path('list.csv'), { reviewer })).conflicts).toMatchObject([{ line: 5 }]);
    expect((await project.lexicon()).headwordRuling('source', 'sky').ruling).toBe('flag');
  });

  test.skipIf(process.platform === 'win32')('loses no row when it comes through a pipe', async () => {
    const project = await bareProject({ 'list.csv': LIST });
    const script = 'cat "$3" | "$0" "$1" import "$2" /dev/stdin --json';
    const printed = execFileSync('sh', [
      '-c',
      script,
      process.execPath,
      CLI,
      project.path('p.afara'),
      project.path('list.csv'),
    ]);
    expect(JSON.parse(String(printed))).toMatchObject({ entries: 5, added: 4 });
  });

  test('yields to every verdict, and says so', async () => {
    const project = await bareProject({ 'list.csv': LIST });
    await project.record([reject('farm', 'ọkọ'), accept('king', 'ọba', { note: 'mine' }), accept('water', 'omi')]);
    await project.record([{ ruling: 'no-equivalent', side: 'source', word: 'sky' }], 'Bola');
    const { conflicts } = await project.import(project.path('list.csv'));
    expect(conflicts).toMatchObject([
      { line: 4, reason: 'Ade rejected "farm – ọkọ", so the row was left out.' },
      { line: 5, reason: expect.stringContaining('Bola found no equivalent for "sky"') },
    ]);
    expect(await project.checked()).toEqual([
      { source: 'king', target: 'ọba', note: 'mine' },
      { source: 'water', target: 'omi', note: 'again' },
    ]);
  });

  test('with no pair at all is refused', async () => {
    const project = await bareProject({ 'words.txt': 'omi\nilé\n' });
    await expect(project.import(project.path('words.txt'))).rejects.toThrow('line 1: No row gives a pair');
  });
});

describe('a review sheet', () => {
  const sheet = (name, ...rows) =>
    [`Your name:,${name},,,`, 'English,Yoruba,Verdict,Better translation,Note', ...rows].join('\n');
  const rulingsOf = async (project, source, target) =>
    (await project.lexicon())
      .standingOnPair({ source, target })
      .map(({ reviewer, verdict }) => `${reviewer} ${verdict.ruling}`);

  test("comes back as the colleague's verdicts", async () => {
    const rows = [
      'water,omi,Yes.,,',
      'farm,ọkọ,no,oko; pápá,',
      'the,náà,No equivalent,,',
      'sky,ilẹ̀,,,',
      'king,ọba,x,,',
      'day,ọjọ́,,,hm',
    ];
    const project = await bareProject({ 's.csv': sheet('Bola', ...rows) });
    const summary = await project.import(project.path('s.csv'));
    expect(summary).toMatchObject({ format: 'review', reviewer: 'Bola', added: 5 });
    expect(summary.unusable.map(({ line }) => line)).toEqual([7, 8]);
    expect(wordsOf(await project.checked())).toEqual([
      ['farm', 'oko'],
      ['farm', 'pápá'],
      ['water', 'omi'],
    ]);
    expect(await rulingsOf(project, 'farm', 'ọkọ')).toEqual(['Bola reject']);
    expect((await project.lexicon()).headwordRuling('source', 'the').ruling).toBe('no-equivalent');
  });

  test('makes a disagreement, and never overrides', async () => {
    const project = await bareProject({ 's.csv': sheet('Bola', 'water,omi,no,,', 'king,ọba,no,,') });
    await project.record([accept('water', 'omi')]);
    await project.record([accept('king', 'ọba')], 'Bola');
    const { conflicts } = await project.import(project.path('s.csv'));
    expect(conflicts.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('now disputed'),
      expect.stringContaining('left out'),
    ]);
    expect((await rulingsOf(project, 'water', 'omi')).sort()).toEqual(['Ade accept', 'Bola reject']);
    expect(await rulingsOf(project, 'king', 'ọba')).toEqual(['Bola accept']);
  });

  test('can be corrected by a later one, which the old one does not undo', async () => {
    const project = await bareProject({
      'old.csv': sheet('Bola', 'water,omi,no,,'),
      'new.csv': sheet('Bola', 'water,omi,yes,,'),
    });
    await project.import(project.path('old.csv'));
    expect((await project.import(project.path('new.csv'))).conflicts[0].reason).toContain('replaces');
    expect((await project.import(project.path('old.csv'))).added).toBe(0);
    expect(await rulingsOf(project, 'water', 'omi')).toEqual(['Bola accept']);
  });

  test('that contradicts itself has both rows left out', async () => {
    const project = await bareProject({
      's.csv': sheet('Bola', 'the,náà,yes,,', 'the,ni,no equivalent,,', 'the,sí,no,,'),
    });
    expect(await project.import(project.path('s.csv'))).toMatchObject({
      added: 1,
      conflicts: [{ line: 3 }, { line: 4 }],
    });
  });

  test('without a name needs one that was chosen', async () => {
    const project = await bareProject({ 's.csv': sheet('', 'water,omi,yes,,') });
    await expect(project.import(project.path('s.csv'))).rejects.toThrow('who filled it in');
    expect((await project.import(project.path('s.csv'), { colleague: 'Bola' })).reviewer).toBe('Bola');
  });
});

test("a colleague's whole folder is merged at once, and its estimates are not counted as verdicts", async () => {
  const [ade, bola] = [await bareProject(), await bareProject()];
  await bola.record([accept('water', 'omi')], 'Bola');
  await bola.record([accept('king', 'ọba')], 'Chidi');
  await recordEstimate(await Project.open(bola.path('p.afara')), { p1: 30, interval: [20, 40], words: 50 }, 50, 'r');
  expect(await ade.import(bola.path('p.verdicts'))).toMatchObject({ entries: 3, added: 2, known: 0 });
  expect(await ade.checked()).toHaveLength(2);
});

test("a colleague's log is merged once, with a word on new disagreements", async () => {
  const [ade, bola] = [await bareProject(), await bareProject()];
  await ade.record([accept('water', 'omi')]);
  await bola.record([reject('water', 'omi'), accept('king', 'ọba')], 'Bola');
  const log = bola.path(`p.verdicts/${readdirSync(bola.path('p.verdicts')).find((name) => name.endsWith('.jsonl'))}`);
  expect(await ade.import(log)).toMatchObject({
    format: 'log',
    added: 2,
    warnings: [expect.stringContaining('1 new disagreement')],
  });
  expect(await ade.import(log)).toMatchObject({ added: 0, known: 2 });
  expect(wordsOf(await ade.checked())).toEqual([['king', 'ọba']]);
});
