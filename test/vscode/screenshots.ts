// Remakes media/screenshots from the built-in sample: npm run build && npx tsx test/vscode/screenshots.ts
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afaraJson } from '../support/cli';
import { VsCode } from './rig/vscode';

const ACCEPTED_FIRST = 6;

async function main() {
  const temporary = mkdtempSync(join(tmpdir(), 'afara-screenshots-'));
  const folder = join(temporary, 'Yoruba dictionary');
  afaraJson('demo', folder);
  mkdirSync('media/screenshots', { recursive: true });
  const settings = { 'afara.reviewer': 'Ada', 'breadcrumbs.enabled': false };
  const vscode = await VsCode.start({ settings, viewport: { width: 1200, height: 780 } });
  try {
    await vscode.open(folder);
    await vscode.command('View: Toggle Primary Side Bar Visibility');
    await vscode.openFile('english-yoruba.afara');
    const page = await vscode.webview('.candidate');
    for (const dismiss of await page.getByRole('button', { name: 'Dismiss' }).all()) await dismiss.click();
    await page.locator('#row-0').click();
    for (let row = 0; row < ACCEPTED_FIRST; row++) await vscode.page.keyboard.press('Enter');
    await page.locator(`#row-${ACCEPTED_FIRST}.current`).waitFor();
    await page.locator('.workbench:has(.refined):has(.neighbours)').waitFor();
    await vscode.page.mouse.move(0, 0);
    await vscode.screenshot('media/screenshots/workbench.png');

    await vscode.theme('light');
    await page.locator('#tab-map').click();
    await page.getByRole('textbox', { name: 'Find a word on the map' }).fill('water');
    await page.getByRole('button', { name: 'water', exact: true }).click();
    await page.locator('.workbench:has(canvas):not(:has(.job))').waitFor();
    await vscode.page.mouse.move(0, 0);
    await vscode.screenshot('media/screenshots/map.png');
  } finally {
    await vscode.stop();
    rmSync(temporary, { recursive: true });
  }
}

void main();
