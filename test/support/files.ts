import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'afara-test-'));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

/** A fresh folder holding `files`. Returns a function that gives the path of a name inside it. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(root, 'case-'));
  const pathOf = (name = '') => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content);
  }
  return pathOf;
}

/** A task that keeps its warnings for the test to read. */
export function recordingTask() {
  const warnings: string[] = [];
  return { warnings, warn: (message: string) => void warnings.push(message), report: () => undefined };
}
