import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeOutput } from '../../../src/formats/output-file';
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
