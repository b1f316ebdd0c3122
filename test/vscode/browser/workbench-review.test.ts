import { readFileSync } from 'node:fs';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { afaraJson } from '../../support/cli';
import type { VsCode } from '../rig/vscode';
import { sampleWorkspace } from './sample-workspace';
import { withVsCode } from './with-vscode';
import { acceptQueue, alignSample, recordsIn, WorkbenchPage } from './workbench-page';

const path = sampleWorkspace({
  'verses.tsv': 'The dog slept.\tAjá náà sùn.\nA goat ate.\tEwúrẹ́ kan jẹun.\nThe goat slept.\tEwúrẹ́ náà sùn.\n',
});
const records = () => recordsIn(path('p.verdicts'));
let vscode: VsCode;
let page: WorkbenchPage;

/** The verdicts that `act` adds to the log, once there are `count`. */
async function verdictsOf(count: number, act: () => Promise<unknown>) {
  const before = records().length;
  await act();
  await expect.poll(() => records().length - before).toBeGreaterThanOrEqual(count);
  return records()
    .slice(before)
    .map(({ verdict }) => verdict);
}

function checkedPairs() {
  afaraJson('export', path('p.afara'), path('checked.txt'), '--format', 'muse');
  return readFileSync(path('checked.txt'), 'utf8').split('\n').filter(Boolean).length;
}

beforeAll(() => alignSample(path, 'p', '--parallel', path('verses.tsv')));
withVsCode(path(), { settings: { 'afara.reviewer': 'Ada' } }, (started) => (vscode = started));
beforeEach(async () => {
  page = await WorkbenchPage.at(vscode, 'p');
});

it('reviews fifty headwords by keyboard alone, then undoes and redoes them, with the log agreeing', async () => {
  const onHeadword = (key: string, ruling: string) => (word: string) => ({
    keys: [key],
    verdict: { ruling, side: 'source', word },
  });
  const ways = [
    (source, [target]) => ({ keys: ['Enter'], verdict: { ruling: 'accept', source, target } }),
    (source, [, target]) => ({ keys: ['2', 'a', 'j'], verdict: { ruling: 'accept', source, target } }),
    (source, [target]) => ({ keys: ['r', 'ArrowDown'], verdict: { ruling: 'reject', source, target } }),
    (source) => ({ keys: [...'tdara', 'Enter'], verdict: { ruling: 'add', source, target: 'dara' } }),
    onHeadword('d', 'defer'),
    onHeadword('f', 'flag'),
    onHeadword('x', 'no-equivalent'),
    onHeadword('h', 'not-a-headword'),
  ];
  await page.frame.locator('#row-0').click();
  const headwords: string[] = [];
  const given: object[] = [];
  for (let row = 0; row < 50; row++) {
    await page.frame.locator(`#row-${row}.current`).waitFor();
    await expect.poll(() => page.candidates()).not.toHaveLength(0);
    headwords.push(await page.headword());
    const { keys, verdict } = ways[row % ways.length](headwords[row], await page.candidates());
    given.push(verdict);
    await page.press(...keys);
  }
  await page.frame.locator('#row-50.current').waitFor();
  expect(new Set(headwords).size).toBe(50);
  expect(records().map(({ verdict }) => verdict)).toEqual(given);
  const ids = records().map(({ id }) => id);
  const stepsOf = (kind: string) => records().flatMap(({ type, step }) => (type === kind ? [step] : []));
  const statuses = () => afaraJson('translate', path('p.afara'), ...headwords).results.map(({ status }) => status);
  const reviewed = statuses();

  for (const headword of headwords.toReversed()) {
    await page.press('Control+z');
    await page.reads(headword);
  }
  expect(stepsOf('undo')).toEqual(ids.toReversed());
  expect(new Set(statuses())).toEqual(new Set(['undecided']));
  await page.shows('#row-0', /Undecided/);

  await page.press(...headwords.map(() => 'Control+y'));
  await page.reads(headwords[49]);
  expect(stepsOf('redo')).toEqual(ids);
  expect(statuses()).toEqual(reviewed);
  await page.shows('#row-48', /Checked/);
});

it('lands keys typed far ahead on the rows and candidates that were shown', async () => {
  await page.showAll();
  const rows = await Promise.all([0, 1, 2, 3].map((index) => page.row(index)));
  const burst = ['Enter', ...'thard', 'Enter', 'r', 'j', ...'nodd', 'Enter', 'f'];
  expect(await verdictsOf(4, () => page.press(...burst))).toEqual([
    { ruling: 'accept', ...rows[0] },
    { ruling: 'add', source: rows[1].source, target: 'hard' },
    { ruling: 'reject', ...rows[2] },
    { ruling: 'flag', side: 'source', word: rows[3].source, note: 'odd' },
  ]);
});

it('keeps the row under the cursor, and its candidates, through a refinement that it reports', async () => {
  await page.showAll();
  await page.press(...'jjjj');
  await page.frame.locator('#row-4.current').waitFor();
  const rowsSeen = () => page.texts('.row:nth-child(-n + 8) .headword');
  const [rows, headword, candidates] = [await rowsSeen(), await page.headword(), await page.candidates()];
  const rowsAhead = () => page.texts('.row:nth-child(n + 9) .headword');
  await expect.poll(rowsAhead).not.toHaveLength(0);
  const ahead = await rowsAhead();
  const accepted = new Set(acceptQueue(path, 'p', 80, rows));
  expect(ahead.some((word) => accepted.has(word))).toBe(true);

  await expect
    .poll(rowsAhead)
    .toSatisfy((words: string[]) => words.length > 0 && !words.some((word) => accepted.has(word)));
  await page.shows('.status-line', /Refined: \d+ proposals? changed/);
  expect(await rowsSeen()).toEqual(rows);
  expect(await page.headword()).toBe(headword);
  expect((await page.candidates()).slice(0, candidates.length)).toEqual(candidates);
});

it('lands a verdict typed between two searches on what the first one found', async () => {
  await page.showAll();
  const keys = ['/', ...'water', 'Enter', 'f', '/', ...'fire', 'Enter', 'd', '/', 'Escape'];
  expect(await verdictsOf(2, () => page.press(...keys))).toMatchObject([{ word: 'water' }, { word: 'fire' }]);
});

it('gives no verdict for a key in a text field, during composition, or held down', async () => {
  await page.showAll();
  const verdicts = await verdictsOf(1, async () => {
    for (const field of ['t', 'n', 'p']) await page.press(field, ...'adfhrux1', 'Escape');
    await page.frame.locator('.headwords').dispatchEvent('keydown', { key: 'x', isComposing: true });
    await page.frame.locator('.headwords').dispatchEvent('keydown', { key: 'x', repeat: true });
    // The key in the place of D on an Arabic keyboard.
    await page.frame.locator('.headwords').dispatchEvent('keydown', { key: 'ي', code: 'KeyD' });
  });
  expect(verdicts.map(({ ruling }) => ruling)).toEqual(['defer']);
});

it('leaves Enter to an input method until its composition ends', async () => {
  await page.read('white');
  const inputMethod = await vscode.page.context().newCDPSession(vscode.page);
  const verdicts = await verdictsOf(1, async () => {
    await page.press('t');
    for (const text of ['b', 'ba', 'bai']) {
      await inputMethod.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await page.shows('.completions', `adds ${text} and`);
    }
    await page.press('Enter');
    await inputMethod.send('Input.insertText', { text: '白' });
    await page.press('Enter');
  });
  expect(verdicts).toEqual([{ ruling: 'add', source: 'white', target: '白' }]);
});

it('completes an answer whatever its marks, types special characters, and takes several answers', async () => {
  await page.read('field');
  const verdicts = await verdictsOf(2, async () => {
    await page.press(...'toko');
    const offered = () => page.texts('.completions [role=option]');
    await expect.poll(offered).toEqual(expect.arrayContaining(['oko', 'ọkọ', 'ọkọ̀']));
    await page.press(...Array((await offered()).indexOf('ọkọ̀') + 1).fill('ArrowDown'), 'Shift+Enter');
    await page.press(...'til', 'Alt+1', 'Alt+4', ' ', ...'oko', 'Shift+Enter');
  });
  expect(verdicts.map(({ source, target }) => [source, target])).toEqual([
    ['field', 'ọkọ̀'],
    ['field', 'ilẹ̀ oko'],
  ]);
  await page.shows('#row-0 .gloss', /ọkọ̀.*ilẹ̀ oko|ilẹ̀ oko.*ọkọ̀/);
});

it('keeps a note, a part of speech and an example with an entry, and opens the example at its place', async () => {
  await page.read('goat');
  await page.press('t');
  await page.type('ewúrẹ́');
  await page.press('Shift+Enter');
  await page.shows('.candidate.accepted[aria-current=true]', 'ewúrẹ́');
  await page.frame.locator('.example:has([lang=en] mark):has([lang=yo] mark)').first().waitFor();
  const [source, target] = await page.texts('.example .word');
  const verdicts = await verdictsOf(3, () => page.press(...'pnoun', 'Enter', ...'nfemale', 'Enter', 'e'));
  expect(verdicts.at(-1)).toMatchObject({ partOfSpeech: 'noun', note: 'female', example: { source, target } });
  await page.shows('.example.kept', source);

  await page.click(/^Open verses\.tsv, line/);
  await vscode.page.locator('.statusbar-item', { hasText: source.startsWith('A') ? 'Ln 2' : 'Ln 3' }).waitFor();
  page = await WorkbenchPage.open(vscode, 'p');
});

it('judges several rows, or all above a confidence, in one step that one undo takes back', async () => {
  await page.showAll();
  const before = checkedPairs();
  const rows = await Promise.all([0, 1, 2].map((index) => page.row(index)));
  const selected = await verdictsOf(3, () => page.press('Shift+ArrowDown', 'Shift+ArrowDown', 'a'));
  expect(selected).toEqual(rows.map((row) => ({ ruling: 'accept', ...row })));
  await page.press('u');
  await page.shows('.announcement', 'Undone: 3 verdicts');

  await page.click('Accept all above a confidence');
  await page.select('Least confidence', '80% or more');
  await page.shows('.filters', /Accept \d/);
  const [count] = /[\d,]+$/.exec(await page.text('.filters')) ?? [''];
  await page.click(`Accept ${count}`);
  await page.shows('.announcement', `Saved: ${count} verdicts`);
  expect(checkedPairs()).toBe(before + Number(count.replace(',', '')));

  await vscode.reload();
  page = await WorkbenchPage.find(vscode, 'p');
  await page.click('Undo (U)');
  await page.shows('.announcement', `Undone: ${count} verdicts`);
  expect(checkedPairs()).toBe(before);
});

it('filters, sorts, and takes either language as the headword side', async () => {
  await page.click('Show filters');
  await page.select('Status', 'No equivalent');
  await page.shows('.tally', /^6 headwords/);
  await page.click('Show all');
  await page.click('Hide filters');

  await page.click(/English.*Yoruba/);
  await page.select('Order', 'Alphabetical');
  await page.search('oko');
  await expect.poll(() => page.texts('.row .headword')).toEqual(expect.arrayContaining(['oko', 'ọkọ', 'ọkọ̀']));
  expect(await page.frame.locator('#headword .word').getAttribute('lang')).toBe('yo');
});
