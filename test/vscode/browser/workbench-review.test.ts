import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { afaraJson } from '../../support/cli';
import { VsCode } from '../rig/vscode';
import { sampleWorkspace } from './sample-workspace';
import { acceptQueue, alignSample, recordsIn, WorkbenchPage } from './workbench-page';

const path = sampleWorkspace({
  'verses.tsv': 'The dog slept.\tAjá náà sùn.\nA goat ate.\tEwúrẹ́ kan jẹun.\nThe goat slept.\tEwúrẹ́ náà sùn.\n',
});
const LOGS = path('p.verdicts');
const records = () => recordsIn(LOGS);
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

async function showAll() {
  await page.search('pharaoh');
  await page.shows('.tally', /^\d headword/);
  await page.press('/', 'Escape');
  await page.shows('.tally', /^6,9\d\d headwords$/);
  await page.frame.locator('#row-3 .word').first().waitFor();
}

async function read(word: string) {
  await page.search(word);
  await page.reads(word);
}

beforeAll(async () => {
  alignSample(path, 'p', '--parallel', path('verses.tsv'));
  vscode = await VsCode.start({ settings: { 'afara.reviewer': 'Ada' } });
  await vscode.open(path());
  page = await WorkbenchPage.open(vscode, 'p');
});

afterEach(({ task }) => vscode.screenshotOf(task));
afterAll(() => vscode?.stop());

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
  await showAll();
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
  await page.frame.locator('#row-4.current').waitFor();
  const rowsSeen = () => page.texts('.row:nth-child(-n + 8) .headword');
  const [rows, headword, candidates] = [await rowsSeen(), await page.headword(), await page.candidates()];
  acceptQueue(path, 'p', 80, rows);
  await expect.poll(() => page.texts('.row:nth-child(n + 9) .status.checked')).not.toHaveLength(0);

  await expect.poll(() => page.texts('.row:nth-child(n + 9) .status.checked')).toHaveLength(0);
  await page.shows('.status-line', /Refined: \d+ proposals? changed/);
  expect(await rowsSeen()).toEqual(rows);
  expect(await page.headword()).toBe(headword);
  expect((await page.candidates()).slice(0, candidates.length)).toEqual(candidates);
});

it('lands a verdict typed between two searches on what the first one found', async () => {
  const keys = ['/', ...'water', 'Enter', 'f', '/', ...'fire', 'Enter', 'd', '/', 'Escape'];
  expect(await verdictsOf(2, () => page.press(...keys))).toMatchObject([{ word: 'water' }, { word: 'fire' }]);
  await showAll();
});

it('gives no verdict for a key in a text field, during composition, or held down', async () => {
  const verdicts = await verdictsOf(1, async () => {
    for (const field of ['t', 'n', 'p']) await page.press(field, ...'adfhrux1', 'Escape');
    await page.frame.locator('.headwords').dispatchEvent('keydown', { key: 'x', isComposing: true });
    await page.frame.locator('.headwords').dispatchEvent('keydown', { key: 'x', repeat: true });
    await page.press('t', 'a');
    await page.frame.locator('.answer input').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await page.press('Escape');
    // The key in the place of D on an Arabic keyboard.
    await page.frame.locator('.headwords').dispatchEvent('keydown', { key: 'ي', code: 'KeyD' });
  });
  expect(verdicts.map(({ ruling }) => ruling)).toEqual(['defer']);
});

it('completes an answer whatever its marks, types special characters, and takes several answers', async () => {
  await read('field');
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
  await read('goat');
  await page.press('t');
  await page.type('ewúrẹ́');
  await page.press('Shift+Enter');
  await page.shows('.example', /A goat ate\.Ewúrẹ́ kan jẹun\.|The goat slept/);
  const [source, target] = await page.texts('.example .word');
  const verdicts = await verdictsOf(3, () => page.press(...'pnoun', 'Enter', ...'nfemale', 'Enter', 'e'));
  expect(verdicts.at(-1)).toMatchObject({ partOfSpeech: 'noun', note: 'female', example: { source, target } });
  await page.shows('.example.kept', source);

  await page.click(/^Open verses\.tsv, line/);
  await vscode.page.locator('.statusbar-item', { hasText: source.startsWith('A') ? 'Ln 2' : 'Ln 3' }).waitFor();
  page = await WorkbenchPage.open(vscode, 'p');
});

it('judges several rows, or all above a confidence, in one step that one undo takes back', async () => {
  const before = checkedPairs();
  const rows = await Promise.all([0, 1, 2].map((index) => page.row(index)));
  const selected = await verdictsOf(3, () => page.press('Shift+ArrowDown', 'Shift+ArrowDown', 'a'));
  expect(selected).toEqual(rows.map((row) => ({ ruling: 'accept', ...row })));
  await page.press('u');
  await page.shows('.announcement', 'Undone: 3 verdicts');

  await page.click('Accept all above a confidence');
  await page.select('Least confidence', '95% or more');
  await page.shows('.filters', /Accept \d/);
  const [count] = /[\d,]+$/.exec(await page.text('.filters')) ?? [''];
  await page.click(`Accept ${count}`);
  await page.shows('.announcement', `Saved: ${count} verdicts`);
  expect(checkedPairs()).toBe(before + Number(count.replace(',', '')));

  await vscode.reload();
  page = await WorkbenchPage.find(vscode);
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
  await page.click(/Yoruba.*English/);
  await page.select('Order', 'Queue order');
  await page.frame.locator('.row').first().click();
  await showAll();
});

it('draws only the rows on screen, to the end of the list', async () => {
  await page.press('End');
  const last = page.frame.locator('.row.current:has(.word)');
  await expect.poll(() => last.getAttribute('aria-posinset')).toBe(await last.getAttribute('aria-setsize'));
  expect(await page.frame.locator('.row').count()).toBeLessThan(50);
  await page.press('Home');
  await page.frame.locator('#row-0.current:has(.word)').waitFor();
});

it('shows a verdict that cannot be written as not saved, and lets no later key land in its place', async () => {
  const first = await page.row(0);
  const before = records().length;
  renameSync(LOGS, path('aside'));
  writeFileSync(LOGS, '');
  await page.press('Enter', 'x', 'd');
  await page.shows('.banner.error', `Not saved: ${first.source} → ${first.target}`);
  expect(await page.text('.announcement')).toBe('');
  rmSync(LOGS);
  renameSync(path('aside'), LOGS);

  await page.press('h');
  await page.click('Try Again');
  await page.shows('.announcement', `Saved: ${first.source}`);
  expect(records().slice(before)).toMatchObject([{ verdict: { ruling: 'accept', ...first } }]);
});

it('says so when the engine dies, and goes on with the same headword', async () => {
  // The end of a refinement would start a new engine by itself.
  await page.frame.locator('.status-line .refined').waitFor();
  const inServer = ['-g', String(vscode.server.pid), '-f', 'dist/engine.js'];
  const engine = Number(execFileSync('pgrep', inServer, { encoding: 'utf8' }));
  // Stopped first, so that it dies with a request unanswered.
  process.kill(engine, 'SIGSTOP');
  await page.frame.locator('#row-2').click();
  const { source } = await page.row(2);
  await page.reads(source);
  process.kill(engine, 'SIGKILL');
  await page.shows('.banner.error', /engine/i);
  await page.click('Restart');
  await expect.poll(() => page.texts('.banner.error')).toEqual([]);
  expect(await verdictsOf(1, () => page.press('d'))).toEqual([{ ruling: 'defer', side: 'source', word: source }]);
});
