import { cpSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { scratch } from '../../support/files';
import type { ServerOptions } from '../rig/server';
import { VsCode } from '../rig/vscode';

/** Again if it fails, as it does when an engine's temporary file vanishes meanwhile. */
function mirror(from: string, to: string) {
  const copy = () => {
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true, preserveTimestamps: true });
  };
  return vi.waitFor(copy, { timeout: 60_000 });
}

/**
 * Runs a file's tests in one window on `folder`. A test may build on the files and settings that the tests before it
 * left, but not on what they left on screen: its retry gets the former back, in a new VS Code.
 */
export function withVsCode(folder: string, options: ServerOptions, onStart: (started: VsCode) => void) {
  const filesBefore = scratch()();
  let { settings } = options;
  let vscode: VsCode | undefined;
  async function start() {
    vscode = await VsCode.start({ ...options, settings });
    onStart(vscode);
    await vscode.open(folder);
  }

  beforeAll(start);
  beforeEach(async ({ task }) => {
    if (task.result?.retryCount) {
      await vscode?.stop();
      await mirror(filesBefore, folder);
      await start();
    } else if (vscode) {
      settings = JSON.parse(readFileSync(vscode.server.settingsFile, 'utf8'));
      await mirror(folder, filesBefore);
    }
  });
  afterEach(({ task }) => vscode?.screenshotOf(task));
  afterAll(() => vscode?.stop());
}
