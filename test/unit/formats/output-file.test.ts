import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, closeSync, constants, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { writeOutput } from '../../../src/formats/files/output-file';
import { scratch } from '../../support/files';

test('writes text and bytes in turn, into new folders', async () => {
  const file = scratch()('a/b/out.txt');
  await writeOutput(file, ['ọ', Buffer.from('kọ')]);
  expect(readFileSync(file, 'utf8')).toBe('ọkọ');
});

test('a failure half way leaves the old file and nothing else', async () => {
  const path = scratch({ 'out.txt': 'old' });
  async function* failing() {
    yield 'new';
    throw new Error('half way');
  }
  await expect(writeOutput(path('out.txt'), failing())).rejects.toThrow('half way');
  expect(readdirSync(path())).toEqual(['out.txt']);
  expect(readFileSync(path('out.txt'), 'utf8')).toBe('old');
});

test('what a killed writer left is removed, and what a live one is writing is not', async () => {
  const [dead, live] = [spawnSync(process.execPath, ['--version']).pid, process.pid].map(
    (pid) => `.out.txt.${pid}-0123abcd.tmp`,
  );
  const path = scratch({ [dead]: 'half', [live]: 'half', '.out.txt.notes.tmp': 'mine' });
  await writeOutput(path('out.txt'), 'whole');
  expect(readdirSync(path()).sort()).toEqual([live, '.out.txt.notes.tmp', 'out.txt']);
});

describe.skipIf(process.platform === 'win32')('what is at the path', () => {
  test('is written to, and not replaced, when it is a pipe', async () => {
    const pipe = scratch()('pipe');
    execFileSync('mkfifo', [pipe]);
    const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
    onTestFinished(() => closeSync(reader));
    await writeOutput(pipe, 'ọkọ');
    expect(statSync(pipe).isFIFO()).toBe(true);
    expect(readFileSync(reader, 'utf8')).toBe('ọkọ');
  });

  test('stays private when it was', async () => {
    const file = scratch({ 'out.txt': 'old' })('out.txt');
    chmodSync(file, 0o600);
    await writeOutput(file, 'new');
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });
});
