import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

/** Runs the built command line. */
export function afara(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and returns its JSON. */
export function afaraJson(...args: string[]) {
  const { status, stdout, stderr } = afara(...args, '--json');
  if (status !== 0) throw new Error(`afara ${args.join(' ')} exited with ${status}\n${stderr}`);
  return JSON.parse(stdout);
}
