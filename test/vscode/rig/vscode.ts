import { resolve } from 'node:path';
import { chromium, type Browser, type Frame, type Locator, type Page } from 'playwright-core';
import { findChromium } from './programs';
import { startServer, type Server, type ServerOptions } from './server';

const MOST_OPENINGS = 6;

/** Generous, for a loaded machine. Nothing waits this long when all is well. */
const PATIENCE = Number(process.env.PATIENCE_MS ?? 120_000);

const OFFLINE_BROWSER = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
];

const THEMES = {
  dark: ['Dark Modern', 'vs-dark'],
  light: ['Light Modern', 'vs'],
  'high-contrast': ['Dark High Contrast', 'hc-black'],
};

const appearsSoon = (element: Locator) =>
  element.waitFor({ timeout: 5000 }).then(
    () => true,
    () => false,
  );

/** Real VS Code in a headless browser, driven as a user drives it. */
export class VsCode {
  private constructor(
    readonly server: Server,
    private readonly browser: Browser,
    readonly page: Page,
  ) {}

  static async start({
    viewport = { width: 1366, height: 768 },
    ...options
  }: ServerOptions & { viewport?: { width: number; height: number } } = {}) {
    const executablePath = findChromium();
    const server = await startServer(options);
    const browser = await chromium.launch({ executablePath, args: OFFLINE_BROWSER });
    const page = await browser.newPage({ viewport });
    page.setDefaultTimeout(PATIENCE);
    return new VsCode(server, browser, page);
  }

  async stop() {
    await this.browser.close();
    this.server.stop();
  }

  /** Opens a window on `folder`, or an empty one. */
  async open(folder?: string) {
    const query = new URLSearchParams(folder ? { folder: resolve(folder) } : { ew: 'true' });
    await this.page.goto(`${this.server.origin}/?${query}`, { waitUntil: 'commit' });
    await this.ready();
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  private ready() {
    return this.page.waitForFunction(() => performance.getEntriesByName('code/didLoadExtensions').length > 0);
  }

  /** In the Settings editor, since code-server does not notice a change to the user's settings file. */
  async typeSetting(name: string, text: string) {
    await this.command('Preferences: Open Settings (UI)');
    await this.page.locator('.settings-editor .suggest-input-container').click();
    await this.page.keyboard.type(`@id:${name}`);
    await this.page.locator('.settings-count-widget', { hasText: '1 Setting Found' }).waitFor();
    const setting = this.page.locator(`.setting-item-contents[data-key="${name}"]`);
    await setting.locator('input').fill(text);
    await setting.and(this.page.locator('.is-configured')).waitFor();
    await this.page.locator('.monaco-modal-editor-block').click({ position: { x: 5, y: 400 } });
  }

  /** Runs a command from the palette. */
  async command(title: string) {
    await this.quickOpen(`>${title}`, title);
  }

  /** Opens a file of the workspace in its default editor, to stay. */
  async openFile(name: string) {
    const tab = this.page.locator('.tab.active', { hasText: name }).first();
    // The list is drawn again when the file search ends, and a click at that moment can miss its row.
    for (let opening = 0; opening < MOST_OPENINGS; opening++) {
      await this.quickOpen(name, name);
      if (await appearsSoon(tab)) return;
    }
    await tab.waitFor();
  }

  private async quickOpen(typed: string, row: string) {
    const listed = this.page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first();
    // The list is read once for each opening, and may lack a file that has only just been written.
    for (let opening = 0; opening < MOST_OPENINGS; opening++) {
      // An open quick pick hides the command centre.
      if (await this.quickInput.isVisible()) await this.quickInput.press('Escape');
      // Unlike a shortcut, this works wherever the focus is, a webview included.
      await this.page.locator('.command-center-center').click();
      await this.quickInput.fill(typed);
      if (await appearsSoon(listed)) break;
    }
    await this.pick(row);
  }

  get quickInput() {
    return this.page.locator('.quick-input-widget .quick-input-box input');
  }

  /** Waits for the quick pick or input box with this title. */
  async asked(title: string | RegExp) {
    await this.page.locator('.quick-input-widget .quick-input-title:visible', { hasText: title }).waitFor();
  }

  async pick(row: string | RegExp) {
    const rowsAndLabels = this.page.locator('.quick-input-list').locator('.monaco-list-row, .label-name');
    await rowsAndLabels.filter({ hasText: row, visible: true }).first().click();
  }

  /** Answers one quick pick after another. */
  async choose(...steps: [title: string, row: string | RegExp][]) {
    for (const [title, row] of steps) {
      await this.asked(title);
      await this.pick(row);
    }
  }

  async answer(text: string) {
    await this.quickInput.fill(text);
    await this.quickInput.press('Enter');
  }

  /** Gives a path to the open or save dialog, which here is a quick pick. */
  async answerDialog(path: string) {
    await this.page.locator('.quick-input-list').getByText('..', { exact: true }).waitFor();
    await this.quickInput.fill(path);
    // The dialog follows the typed path into its folder before it will take it.
    await this.page.waitForTimeout(1500);
    await this.quickInput.press('Enter');
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  /** The page inside the webview that holds `selector`. */
  async webview(selector: string): Promise<Frame> {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await this.page.waitForTimeout(200)) {
      for (const frame of this.page.frames()) {
        const isContent = frame.parentFrame()?.parentFrame() === this.page.mainFrame();
        // A frame may be detached while it is asked.
        const matches = isContent ? frame.locator(selector).count() : undefined;
        if (await matches?.catch(() => 0)) return frame;
      }
    }
    throw new Error(`No webview holds ${selector}.`);
  }

  /** Moves the mouse over `word`, again and again until a hover that holds `expected` appears. */
  async hover(word: string, expected: string | RegExp = /^(?!Loading)./) {
    const hover = this.page.locator('.monaco-editor .monaco-hover:not(.hidden)', { hasText: expected }).first();
    for (const end = Date.now() + PATIENCE; Date.now() < end;) {
      const { x, y } = await this.placeOf(word);
      await this.page.mouse.move(x, 5);
      await this.page.waitForTimeout(400);
      await this.page.mouse.move(x, y, { steps: 2 });
      if (await appearsSoon(hover)) return hover;
    }
    throw new Error(`No hover with ${expected} appeared on "${word}".`);
  }

  async clickWord(word: string, clickCount = 1) {
    const { x, y } = await this.placeOf(word);
    await this.page.mouse.click(x, y, { clickCount });
  }

  /** The middle of a word in a text editor. */
  async placeOf(word: string) {
    const place = await this.page.waitForFunction((word) => {
      for (const line of document.querySelectorAll('.editor-instance .view-line')) {
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
          const start = (walker.currentNode as Text).data.replaceAll('\u00a0', ' ').indexOf(word);
          if (start < 0) continue;
          const range = new Range();
          range.setStart(walker.currentNode, start);
          range.setEnd(walker.currentNode, start + word.length);
          const box = range.getBoundingClientRect();
          return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        }
      }
      return undefined;
    }, word);
    return (await place.jsonValue()) as { x: number; y: number };
  }

  async theme(kind: keyof typeof THEMES) {
    const [name, className] = THEMES[kind];
    await this.command('Preferences: Color Theme');
    await this.page.locator('.quick-input-widget input[placeholder*="Color Theme"]').fill(name);
    await this.pick(name);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
    await this.page.waitForTimeout(500);
  }

  /** Keeps how a test left the window, to be looked at. */
  screenshotOf(test: { name: string }) {
    return this.screenshot(`out/screenshots/${test.name.replace(/\W+/g, '-')}.png`);
  }

  async screenshot(path: string) {
    await this.page.screenshot({ path, animations: 'disabled' });
  }
}
