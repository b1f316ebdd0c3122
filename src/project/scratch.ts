import { rmSync } from 'node:fs';
import { mkdtemp, readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { hasEnded } from '../formats/files/processes';

const FOLDER_NAME = /^afara-scratch-(\d+)-/;

/** Lends the path for a project that is removed afterwards. What a killed process leaves, the next one removes. */
export async function withScratchProject<Result>(use: (file: string) => Promise<Result>): Promise<Result> {
  for (const name of await readdir(tmpdir())) {
    const owner = Number(FOLDER_NAME.exec(name)?.[1]);
    if (owner && hasEnded(owner)) remove(join(tmpdir(), name));
  }
  const folder = await mkdtemp(join(tmpdir(), `afara-scratch-${process.pid}-`));
  const stopWatching = onExit(() => remove(folder));
  try {
    return await use(join(folder, 'scratch.afara'));
  } finally {
    stopWatching();
    remove(folder);
  }
}

function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // It is another user's, or Windows holds a file of it open. Neither is a reason to lose the result.
  }
}
