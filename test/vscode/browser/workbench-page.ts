import { existsSync, writeFileSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { expect } from 'vitest';
import { afaraJson } from '../../support/cli';
import type { VsCode } from '../rig/vscode';
import { logsIn } from './sample-workspace';

/** Aligns `name`.afara in a sample workspace. */
export function alignSample(path: (name: string) => string, name: string, ...options: string[]) {
  const inputs = [path('en.vec.gz'), path('yo.vec.gz'), '--anchors', path('anchors.tsv')];
  const languages = ['--source-lang', 'en', '--target-lang', 'yo'];
  afaraJson('align', ...inputs, '--project', path(`${name}.afara`), ...languages, '--threads', '1', ...options);
}

/** Accepts the first proposals at the front of the queue, from outside the editor, and gives their headwords. */
export function acceptQueue(path: (name: string) => string, name: string, count: number, except: string[] = []) {
  const { results } = afaraJson('queue', path(`${name}.afara`), '--top', String(count));
  const pairs = results.flatMap(({ word, translations }) =>
    except.includes(word) ? [] : `${word}\t${translations[0].word}\n`,
  );
  writeFileSync(path('queued.tsv'), pairs.join(''));
  afaraJson('accept', path(`${name}.afara`), '--file', path('queued.tsv'), '--reviewer', 'Ada');
  return pairs.map((pair) => pair.split('\t')[0]);
}

/** The verdicts, undos and redos in a verdict folder, each reviewer's in the order given. */
export function recordsIn(folder: string) {
  const lines = existsSync(folder) ? logsIn(folder).split('\n').filter(Boolean) : [];
  const records = lines.map((line) => JSON.parse(line)).filter(({ type }) => type !== 'estimate');
  return records.sort((a, b) => a.turn - b.turn);
}

/** The workbench, as a reviewer sees and works it. */
export class WorkbenchPage {
  private static last?: { project: string; page: WorkbenchPage };

  private constructor(
    private readonly vscode: VsCode,
    readonly frame: Frame,
  ) {}

  /** Closes every editor first, so that there is one workbench. */
  static async open(vscode: VsCode, project: string) {
    await vscode.command('View: Close All Editor Groups');
    await vscode.page.locator('iframe.webview').waitFor({ state: 'detached' });
    await vscode.openFile(`${project}.afara`);
    return WorkbenchPage.find(vscode, project);
  }

  /** The workbench that the last test left open, or else a new one. */
  static async at(vscode: VsCode, project: string) {
    const { last } = WorkbenchPage;
    const isOpen = last?.project === project && last.page.vscode === vscode && !last.page.frame.isDetached();
    return isOpen ? last.page : WorkbenchPage.open(vscode, project);
  }

  static async find(vscode: VsCode, project: string) {
    const page = new WorkbenchPage(vscode, await vscode.webview('main.workbench [role=tablist]'));
    await page.frame.locator('.tally', { hasText: 'headword' }).waitFor();
    WorkbenchPage.last = { project, page };
    return page;
  }

  /** As fast as the browser takes them, waiting for nothing. */
  async press(...keys: string[]) {
    for (const key of keys) await this.vscode.page.keyboard.press(key);
  }

  type(text: string) {
    return this.vscode.page.keyboard.type(text);
  }

  async texts(selector: string) {
    return (await this.frame.locator(selector).allTextContents()).map((text) => text.replace(/[\u2068\u2069]/g, ''));
  }

  async text(selector: string) {
    return (await this.texts(selector)).join('\n');
  }

  async shows(selector: string, expected: string | RegExp) {
    await expect.poll(() => this.text(selector), { interval: 30 }).toMatch(expected);
  }

  headword() {
    return this.text('#headword');
  }

  async reads(headword: string) {
    await expect.poll(() => this.headword(), { interval: 30 }).toBe(headword);
  }

  candidates() {
    return this.texts('.candidate .translation > .word');
  }

  async row(index: number) {
    const [source, target] = await this.texts(`#row-${index} .word`);
    return { source, target };
  }

  async search(word: string) {
    await this.frame.getByRole('textbox', { name: 'Search in both languages' }).fill(word);
    await this.press('Enter');
  }

  async read(word: string) {
    await this.search(word);
    await this.shows('#row-0.current .headword', new RegExp(`^${word}$`));
    await this.reads(word);
  }

  /** Opens the sample's whole list afresh, with the cursor and the focus at its top. */
  async showAll() {
    await this.search('pharaoh');
    await this.shows('.tally', /^\d headword/);
    await this.press('/', 'Escape');
    await this.shows('.tally', /^6,9\d\d headwords$/);
    await this.frame.locator('#row-3 .word').first().waitFor();
  }

  async click(name: string | RegExp) {
    await this.frame.getByRole('button', { name }).first().click();
  }

  async select(label: string, option: string) {
    const dropdown = this.frame.getByRole('combobox', { name: label, exact: true });
    await dropdown.click();
    await dropdown.locator('vscode-option', { hasText: option }).click();
  }

  async view(name: string) {
    await this.frame.locator(`#tab-${name}`).click();
    await this.frame.locator(`#view[aria-labelledby=tab-${name}]:not(:has(.waiting))`).waitFor();
  }
}
