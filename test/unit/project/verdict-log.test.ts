import { cpSync, readFileSync, rmSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readLexicon } from '../../../src/project/lexicon';
import { recordEstimate, VerdictLog } from '../../../src/project/verdict-log';
import { importInto } from '../../support/exchange';
import { scratch } from '../../support/files';
import { logsOf, projectWithoutVectors } from '../../support/review';
import { accept, onHeadword, recordVerdicts, reject } from '../../support/verdicts';

const open = async () => {
  const project = await projectWithoutVectors();
  return { project, log: new VerdictLog(project) };
};
const copyLogs = (from, to) => cpSync(from.verdictFolder, to.verdictFolder, { recursive: true });
const statuses = (lexicon) => lexicon.entries().map(({ source, target, status }) => `${source} ${target} ${status}`);

afterEach(() => vi.useRealTimers());

describe('verdicts', () => {
  test('encodings of a word are one word, and other marks are another', async () => {
    const { log } = await open();
    log.record('Adé', [accept('husband', 'ọkọ'), accept('vehicle', 'ọkọ̀')], 'workbench');
    log.record('Adé'.normalize('NFD'), [reject('husband', 'o\u0329ko\u0329'), reject('vehicle', 'ọkọ')], 'hover');
    expect(log.lexicon.pairs('accepted')).toEqual([{ source: 'vehicle', target: 'ọkọ̀' }]);
    expect(log.lexicon.pairs('rejected')).toHaveLength(2);
    expect(log.lexicon.disagreements()).toEqual([]);
  });

  test('ruling again keeps capitals, notes and the origin, until they are cleared', async () => {
    const { log } = await open();
    const origin = { side: 'target', guid: 'g1' };
    log.record('a', [accept('Lagos', 'Èkó', { note: 'city', origin, example: { target: 'Èkó ni.' } })], 'import');
    log.record('a', [accept('lagos', 'èkó', { partOfSpeech: 'n' })], 'workbench');
    expect(log.lexicon.entries()).toMatchObject([
      { source: 'Lagos', target: 'Èkó', note: 'city', partOfSpeech: 'n', origin, example: { target: 'Èkó ni.' } },
    ]);
    log.record('a', [accept('lagos', 'èkó', { note: '', example: {} })], 'workbench');
    expect(log.lexicon.entries()).toMatchObject([{ note: undefined, example: undefined, partOfSpeech: 'n' }]);
  });

  test('importing the same list again saves nothing', async () => {
    const { project } = await open();
    const list = [accept('a', 'b', { note: 'x' }), accept('a', 'c'), accept('A', 'b'), onHeadword('defer', 'a')];
    expect((await recordVerdicts(project, 'a', list, 'import')).verdicts).toHaveLength(3);
    expect((await recordVerdicts(project, 'a', list, 'import')).verdicts).toEqual([]);
  });

  test.each(['', ' ', '\u200b'])('the empty word %j refuses its whole step', async (word) => {
    const { log } = await open();
    expect(() => log.record('a', [accept('x', 'y'), accept('z', word)], 'bulk')).toThrow(
      expect.objectContaining({
        kind: 'input',
      }),
    );
    expect(log.lexicon.entries()).toEqual([]);
  });

  test("a reviewer's acceptance ends her own deferral, and undoing it brings that back", async () => {
    const { log } = await open();
    log.record('a', [onHeadword('defer', 'farm')], 'workbench');
    log.record('a', [accept('farm', 'oko')], 'workbench');
    expect(log.lexicon.headwordRuling('source', 'farm')).toBeUndefined();
    log.reverse('undo', 'a', 'workbench');
    expect(log.lexicon.headwordRuling('source', 'farm')).toMatchObject({ ruling: 'defer' });
  });

  test('undo follows the order of steps when the clock goes back', async () => {
    const { project, log } = await open();
    log.record('a', [accept('first', 'x')], 'workbench');
    vi.setSystemTime(new Date('2001-01-01'));
    log.record('a', [accept('second', 'x')], 'workbench');
    expect(new VerdictLog(project).reverse('undo', 'a', 'workbench').verdicts).toMatchObject([{ source: 'second' }]);
  });

  test('a session appends to one file, and never changes what it wrote', async () => {
    const { project, log } = await open();
    log.record('a', [accept('w', 'x')], 'workbench');
    const before = readFileSync(logsOf(project)[0], 'utf8');
    for (let n = 0; n < 20; n++) log.record('a', [accept(`w${n}`, 'x')], 'workbench');
    log.reverse('undo', 'a', 'workbench');
    expect(logsOf(project)).toHaveLength(1);
    expect(readFileSync(logsOf(project)[0], 'utf8').startsWith(before)).toBe(true);
    expect(log.lexicon.entries().map(({ source }) => source)).not.toContain('w19');
    expect(log.lexicon.entries()).toHaveLength(20);
  });

  test('the history of estimates gets a point only when there is news', async () => {
    const { project } = await open();
    const estimate = (p1) => ({ p1, interval: [p1 - 5, p1 + 5], words: 100 });
    for (const [p1, anchors] of [
      [20, 100],
      [21, 101],
      [22, 110],
      [50, 110],
    ])
      await recordEstimate(project, estimate(p1), anchors, `r${p1}`);
    const { estimates } = (await readLexicon(project)).history;
    expect(estimates.map(({ estimate }) => estimate.p1).sort()).toEqual([20, 22, 50]);
  });
});

describe('colleagues', () => {
  test('a later verdict disputes an earlier one until someone settles it', async () => {
    const { log } = await open();
    log.record('a', [accept('farm', 'oko')], 'workbench');
    log.record('b', [reject('farm', 'oko')], 'workbench');
    log.record('c', [accept('farm', 'oko')], 'workbench');
    expect(statuses(log.lexicon)).toEqual(['farm oko disputed']);
    expect(log.lexicon.disagreements()[0].verdicts).toHaveLength(3);
    log.record('c', [accept('farm', 'oko')], 'workbench', true);
    expect(log.lexicon.entries()).toMatchObject([{ status: 'accepted', reviewers: ['a', 'c'] }]);
    log.reverse('undo', 'c', 'workbench');
    expect(statuses(log.lexicon)).toEqual(['farm oko disputed']);
  });

  test.each([
    [accept('the', 'náà'), ['the náà accepted']],
    [onHeadword('no-equivalent', 'the'), []],
  ])('"no equivalent" disputes an accepted pair, and is settled by %j', async (verdict, outcome) => {
    const { log } = await open();
    log.record('a', [accept('the', 'náà')], 'workbench');
    log.record('b', [onHeadword('no-equivalent', 'the')], 'workbench');
    expect(statuses(log.lexicon)).toEqual(['the náà disputed']);
    expect(log.lexicon.disagreements()).toHaveLength(1);
    log.record('c', [verdict], 'workbench', true);
    expect(statuses(log.lexicon)).toEqual(outcome);
    expect(log.lexicon.disagreements()).toEqual([]);
  });

  test('an old copy of a log that comes back overwrites nothing', async () => {
    const [mine, theirs] = [await open(), await open()];
    mine.log.record('a', [accept('monday', 'x')], 'workbench');
    copyLogs(mine.project, theirs.project);
    mine.log.record('a', [accept('tuesday', 'x')], 'workbench');
    copyLogs(theirs.project, mine.project);
    const reopened = new VerdictLog(mine.project);
    expect(reopened.lexicon.entries()).toHaveLength(2);
    expect(reopened.problems).toEqual([]);
  });

  test('a log that is taken away takes its verdicts with it, and writing goes on', async () => {
    const { project, log } = await open();
    log.record('a', [accept('gone', 'x')], 'workbench');
    rmSync(project.verdictFolder, { recursive: true });
    log.record('a', [accept('kept', 'x')], 'workbench');
    expect(statuses(log.lexicon)).toEqual(['kept x accepted']);
  });

  test('an imported log keeps its reviewer and its steps, and counts once', async () => {
    const [mine, theirs] = [await open(), await open()];
    theirs.log.record('Bọ́lá', [accept('a', 'b'), accept('c', 'd')], 'bulk');
    const [file] = logsOf(theirs.project);
    expect(await importInto(mine.project, file)).toMatchObject({ added: 2, known: 0 });
    expect((await readLexicon(mine.project)).history.reviewers).toEqual(['Bọ́lá']);
    expect(await importInto(mine.project, file)).toMatchObject({ added: 0, known: 2 });
    theirs.log.reverse('undo', 'Bọ́lá', 'workbench');
    await importInto(mine.project, logsOf(theirs.project)[0]);
    expect((await readLexicon(mine.project)).entries()).toEqual([]);
    await expect(importInto(mine.project, scratch({ 'a.jsonl': '{}' })('a.jsonl'))).rejects.toThrow(
      'holds no verdicts',
    );
  });
});
