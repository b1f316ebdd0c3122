import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { THIS_TARGET } from '../../../scripts/runtime';
import { JOB_TITLES } from '../../../src/extension/projects/job-titles';
import { afaraJson } from '../../support/cli';
import type { VsCode } from '../rig/vscode';
import { logsIn, sampleWorkspace } from './sample-workspace';
import { withVsCode } from './with-vscode';
import { recordsIn } from './workbench-page';

const MARKUP = ['<img src=x onerror=alert(1)>', '[a](command:workbench.action.quit)', '$(zap) **b** http://a.example'];

const path = sampleWorkspace({ 'reading.txt': `\n\n${'\n'.repeat(10)}A morning song\n` });
const verdicts = () => logsIn(path('en-yo.verdicts'));
let vscode: VsCode;
let page: Frame;
let accepted: string;
let rejected: string;

const candidate = (status: string) => page.locator(`.candidate.${status} .translation [lang]`);

async function showHeadword(word: string) {
  await vscode.openFile('en-yo.afara');
  page = await vscode.webview('main.workbench');
  await page.getByRole('textbox', { name: 'Search in both languages' }).fill(word);
  await page.locator('.headwords .headword').getByText(word, { exact: true }).click();
  await page.locator('#headword').getByText(word, { exact: true }).waitFor();
}

async function add(word: string) {
  const field = page.getByRole('textbox', { name: 'Type a translation in Yoruba' });
  await field.fill(word);
  await field.press('Shift+Enter');
  await candidate('accepted').getByText(word, { exact: true }).waitFor();
}

async function hoverOnMorning(expected: string) {
  await vscode.openFile('reading.txt');
  return vscode.hover('morning', expected);
}

/** Only those that run from this test's own profile. */
function processesRunning(bundle: string) {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(vscode.server.profile) && line.includes(`dist/${bundle}`))
    .map((line) => Number.parseInt(line));
}

beforeAll(async () => {
  execFileSync('npm', ['run', 'package', '--', 'here'], { stdio: 'pipe' });
});
withVsCode(
  path(),
  { extension: `out/afara-${THIS_TARGET}.vsix`, settings: { 'afara.reviewer': 'Adé' } },
  (started) => (vscode = started),
);
beforeEach(() => vscode.command('Notifications: Clear All Notifications'));

it('aligns real vectors with the installed package', async () => {
  await vscode.command('Afara: Align Embeddings');
  await vscode.choose(['Source words', 'yo.vec.gz']);
  await vscode.asked('Source language');
  await vscode.page.locator('.quick-input-widget').getByRole('button', { name: 'Back' }).click();
  await vscode.choose(['Source words', 'en.vec.gz'], ['Source language', /English.*Suggested/s]);
  await vscode.choose(['Target words', 'yo.vec.gz'], ['Target language', /Yoruba.*Suggested/s]);
  await vscode.choose(['Anchors', 'anchors.tsv'], ['Parallel text', 'No parallel text'], ['Method', 'Automatic']);
  await vscode.asked('Project name');
  await vscode.quickInput.press('Enter');
  await vscode.notification('The alignment is good').getByRole('button', { name: 'Evaluate' }).waitFor();
  await vscode.webview('.headwords .headword');
  await vscode.webview('.banner:has-text("percentages may be too high")');
});

it('accepts, rejects and adds a pair, and shows the refinement', async () => {
  await showHeadword('morning');
  await candidate('proposed').nth(1).waitFor();
  [accepted, rejected] = await candidate('proposed').allInnerTexts();
  await page.getByTitle(`Accept ${accepted}`, { exact: true }).first().click();
  await candidate('accepted').getByText(accepted, { exact: true }).waitFor();
  await page.getByTitle(`Reject ${rejected}`, { exact: true }).first().click();
  await candidate('rejected').waitFor();
  await add('ìdájí kùtù');
  for (const word of [accepted, rejected, 'ìdájí kùtù']) expect(verdicts()).toContain(word);
  await page.getByText(/Refined: \d+ proposals? changed/).waitFor();
  // Were it to go, the rows would move under the mouse.
  expect(await page.locator('.banner').innerText()).toContain('The alignment is good');
});

it('shows the verdicts in a hover, and takes one from it', async () => {
  const hover = await hoverOnMorning('ìdájí kùtù — ✓ checked');
  const lines = await hover.locator('li').allInnerTexts();
  expect(lines.slice(0, 2).join()).toContain(`${accepted} — ✓ checked`);
  expect(lines.filter((line) => line.startsWith(`${rejected} —`))).toEqual([]);
  const unchecked = await vscode.hover('song', /song.*proposal/s);
  await unchecked.locator('li', { hasText: 'proposal' }).first().getByText('Reject').click();
  await expect.poll(verdicts).toContain('"hover"');
});

it('keeps the verdicts when the window is reloaded', async () => {
  await vscode.reload();
  await showHeadword('morning');
  await expect.poll(() => candidate('rejected').allInnerTexts()).toContain(rejected);
  expect((await candidate('accepted').allInnerTexts()).sort()).toEqual([accepted, 'ìdájí kùtù'].sort());
});

it('shows markup as text, in the workbench and in a hover', async () => {
  await showHeadword('morning');
  for (const word of MARKUP) await add(word);
  expect(await page.locator('.candidates').locator('img, a').count()).toBe(0);
  const hover = await hoverOnMorning('zap');
  for (const word of MARKUP) expect(await hover.innerText()).toContain(word);
  expect(await hover.locator('.hover-contents').locator('img, .codicon').count()).toBe(0);
  const links = await hover.locator('a').evaluateAll((all) => all.map((link) => link.dataset.href?.split('?')[0]));
  expect(new Set(links)).toEqual(new Set(['command:afara.judgeFromHover', 'command:afara.revealFromHover']));
});

it('leads from a hover to its headword', async () => {
  await showHeadword('morning');
  await vscode.openFile('reading.txt');
  await (await vscode.hover('song', 'Open in Workbench')).getByText('Open in Workbench').first().click();
  await page.locator('#headword', { hasText: 'song' }).waitFor();
});

/** Holds the engine still, as a slow laptop would seem to. */
async function whileEngineWaits(action: () => Promise<void>) {
  const engines = processesRunning('engine.js');
  for (const engine of engines) process.kill(engine, 'SIGSTOP');
  await action().finally(() => engines.forEach((engine) => process.kill(engine, 'SIGCONT')));
}

it('keeps an early Enter from the workbench while the next question is prepared, and stops at Esc', async () => {
  await showHeadword('song');
  const before = recordsIn(path('en-yo.verdicts'));
  const previewing = vscode.notification(JOB_TITLES.previewExport);
  const answerThenPress = async (row: string, key: string) => {
    await vscode.pick(row);
    await previewing.waitFor();
    expect(await vscode.quickInput.isVisible()).toBe(true);
    await vscode.page.keyboard.press(key);
  };
  await vscode.command('Afara: Export Dictionary');
  await vscode.asked('Format');
  await whileEngineWaits(() => answerThenPress('LIFT', 'Enter'));
  await vscode.choose(['Direction', 'English →']);
  await previewing.waitFor({ state: 'detached' });
  await whileEngineWaits(async () => {
    await answerThenPress('Checked entries only', 'Escape');
    // Once the extension has answered a later command, it has heard of the Esc.
    await vscode.command('Afara: Show Log');
    await vscode.page.locator('.output-view').waitFor();
  });
  await vscode.command('View: Toggle Panel Visibility');
  await previewing.waitFor({ state: 'detached' });
  expect(await vscode.quickInput.isVisible()).toBe(false);
  expect(recordsIn(path('en-yo.verdicts'))).toEqual(before);
});

it('says so when the engine dies, and goes on', async () => {
  await showHeadword('song');
  for (const engine of processesRunning('engine.js')) process.kill(engine, 'SIGKILL');
  await vscode.notification('The engine stopped unexpectedly').waitFor();
  await showHeadword('morning');
  await add('òórọ̀');
  await page.locator('.banner.error').waitFor({ state: 'detached' });
  for (const word of ['ìdájí kùtù', 'òórọ̀']) expect(verdicts()).toContain(word);
});

it('plots the criterion while it aligns, and goes on after a cancel', async () => {
  await showHeadword('morning');
  const before = readFileSync(path('en-yo.afara'), 'utf8');
  await vscode.command('Afara: Align Embeddings');
  await vscode.choose(['Project', 'en-yo'], ['en-yo', /^\s*Method/], ['Method', 'Adversarial'], ['en-yo', 'Align now']);
  await page.locator('.aligning canvas').waitFor();
  await vscode.screenshot('out/screenshots/aligning.png');
  await vscode.notification('Aligning').getByRole('button', { name: 'Cancel' }).click();
  await vscode.page.locator('.statusbar', { hasText: 'Aligning was cancelled' }).waitFor();
  await showHeadword('morning');
  await add('àárọ̀ kùtù');
  expect(readFileSync(path('en-yo.afara'), 'utf8')).toBe(before);
  const [{ translations }] = afaraJson('translate', path('en-yo.afara'), 'morning', '--top', '20').results;
  expect(translations).toContainEqual(expect.objectContaining({ word: 'àárọ̀ kùtù', status: 'accepted' }));
});

it('leaves no engine behind when the workbench closes', async () => {
  await showHeadword('morning');
  await vscode.command('View: Close All Editors');
  await expect.poll(() => [...processesRunning('engine.js'), ...processesRunning('job.js')]).toEqual([]);
});
