import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { afaraJson } from '../../support/cli';
import { lines, MIRRORED_LANGUAGES, numbers } from '../../support/mirrored-languages';
import type { VsCode } from '../rig/vscode';
import { sampleWorkspace } from './sample-workspace';
import { withVsCode } from './with-vscode';
import { acceptQueue, alignSample, recordsIn, WorkbenchPage } from './workbench-page';

const path = sampleWorkspace({
  ...MIRRORED_LANGUAGES,
  'verses.tsv': 'The king built a house.\tỌba náà kọ́ ilé kan.\nThe house fell.\tIlé náà wó.\n',
});
const LOGS = path('p.verdicts');
let vscode: VsCode;
let page: WorkbenchPage;

/** Holds this VS Code's one engine still while `act` runs, so that every request waits, and then sends it `signal`. */
async function whileEngineWaits(act: () => Promise<void>, signal = 'SIGCONT') {
  const inServer = ['-g', String(vscode.server.pid), '-f', 'dist/engine.js'];
  const engines = () => execFileSync('pgrep', inServer, { encoding: 'utf8' }).trim().split('\n');
  await expect.poll(engines).toHaveLength(1);
  const engine = Number(engines()[0]);
  process.kill(engine, 'SIGSTOP');
  await act().finally(() => process.kill(engine, signal));
}

beforeAll(() => {
  alignSample(path, 'p', '--parallel', path('verses.tsv'));
  afaraJson('accept', path('p.afara'), 'dog', 'ajá', '--reviewer', 'Ada');
  afaraJson('refine', path('p.afara'));
});
// A refinement would read the broken log, or start a new engine, at a moment of its own.
withVsCode(path(), { settings: { 'afara.autoRefine': false } }, (started) => (vscode = started));

it('offers to undo a reviewer’s earlier work as soon as they give their name', async () => {
  page = await WorkbenchPage.open(vscode, 'p');
  const undo = page.frame.getByRole('button', { name: 'Undo (U)' });
  await expect.poll(() => undo.isDisabled()).toBe(true);
  await vscode.typeSetting('afara.reviewer', 'Ada');
  await undo.click();
  await page.shows('.announcement', 'Undone: dog → ajá');
});

it('shows a verdict that cannot be written as not saved, and lets no later key land in its place', async () => {
  page = await WorkbenchPage.at(vscode, 'p');
  await page.showAll();
  const first = await page.row(0);
  const before = recordsIn(LOGS).length;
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
  expect(recordsIn(LOGS).slice(before)).toMatchObject([{ verdict: { ruling: 'accept', ...first } }]);
});

it('keeps the place of the examples, and names a job, while the engine is slow', async () => {
  page = await WorkbenchPage.at(vscode, 'p');
  await page.read('house');
  await page.shows('.example', 'The house fell');
  const belowExamples = async () => (await page.frame.locator('.neighbours').boundingBox())?.y;
  const before = await belowExamples();
  await whileEngineWaits(async () => {
    await page.press('2');
    await page.frame.getByText('Looking for examples…').waitFor();
    expect(await belowExamples()).toBe(before);
    await page.frame.locator('#tab-map').click();
    await page.shows('.job', 'Drawing the map');
  });
  await page.view('map');
  await page.view('review');
});

it('says so when the engine dies, and goes on with the same headword', async () => {
  page = await WorkbenchPage.at(vscode, 'p');
  await page.showAll();
  const { source } = await page.row(2);
  // It dies with a request unanswered.
  await whileEngineWaits(async () => {
    await page.frame.locator('#row-2').click();
    await page.reads(source);
  }, 'SIGKILL');
  await page.shows('.banner.error', /engine/i);
  // Any request that is still on its way starts a new engine too, and takes the button with it.
  await page.frame
    .locator('.banners')
    .evaluate((banners) => banners.querySelector<HTMLElement>('.error vscode-button')?.click());
  await expect.poll(() => page.texts('.banner.error')).toEqual([]);
  await page.press('d');
  await page.shows('.announcement', `Saved: ${source}`);
  expect(recordsIn(LOGS).at(-1).verdict).toEqual({ ruling: 'defer', side: 'source', word: source });
});

it('keeps the count of a bulk verdict through a refinement', async () => {
  page = await WorkbenchPage.at(vscode, 'p');
  await page.showAll();
  acceptQueue(path, 'p', 40);
  await page.shows('#row-3', 'Checked');
  await page.frame.locator('.status-line .stale').waitFor();
  await page.click('Accept all above a confidence');
  await page.shows('.filters', /Accept \d/);
  const counted = await page.text('.filters');
  await page.click('Refine now');
  await page.frame.locator('.status-line .refined').waitFor();
  expect(await page.text('.filters')).toBe(counted);
});

describe('a list taller than a browser can draw', () => {
  const WORDS = 1_300_000;

  beforeAll(() => {
    const [header, ...rows] = MIRRORED_LANGUAGES['source.vec'].trim().split('\n');
    const vectors = rows.map((row) => row.slice(row.indexOf(' ')));
    const words = numbers(0, WORDS).map((word) => `s${word}${vectors[word % vectors.length]}`);
    writeFileSync(path('long.vec'), lines([header.replace(/^\d+/, String(WORDS)), ...words]));
    const inputs = [path('long.vec'), path('target.vec'), '--anchors', path('anchors.txt')];
    const options = ['--max-words', String(WORDS), '--method', 'procrustes', '--rounds', '0', '--threads', '1'];
    afaraJson('align', ...inputs, '--project', path('long.afara'), ...options);
  });

  /** The rows, counted from 1, at the top and the bottom edge of the list. */
  const edges = () =>
    page.frame.locator('.headwords').evaluate((list) => {
      const { left, top, bottom } = list.getBoundingClientRect();
      const rowAt = (y: number) => document.elementFromPoint(left + 50, y)?.closest('.row')?.ariaPosInSet;
      return { top: Number(rowAt(top + 3)), bottom: Number(rowAt(bottom - 3)) };
    });
  const dragScrollbar = (share: number) =>
    page.frame.locator('.headwords').evaluate((list, share) => list.scrollTo(0, share * list.scrollHeight), share);

  it('reaches its last row by End and by the scrollbar, and skips none under the wheel', async () => {
    await vscode.command('Notifications: Clear All Notifications');
    page = await WorkbenchPage.open(vscode, 'long');
    await page.frame.locator('#row-0').click();
    await page.press('End');
    await page.shows('.row.current', `s${WORDS - 1}`);
    await expect.poll(edges).toMatchObject({ bottom: WORDS });
    expect(await page.frame.locator('.row').count()).toBeLessThan(50);

    await page.press('Home');
    await expect.poll(edges).toMatchObject({ top: 1 });
    await dragScrollbar(0.5);
    await expect.poll(async () => (await edges()).top / WORDS).toBeCloseTo(0.5);
    await dragScrollbar(1);
    await expect.poll(edges).toMatchObject({ bottom: WORDS });

    const { height } = await page.frame.locator(`#row-${WORDS - 1}`).evaluate((row) => row.getBoundingClientRect());
    await vscode.page.mouse.wheel(0, -4 * height);
    await expect.poll(edges).toMatchObject({ bottom: WORDS - 4 });
  });
});
