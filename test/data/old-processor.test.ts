import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test.runIf(process.platform === 'linux' && process.arch === 'x64')('int8 search is right on AVX2 without VNNI', () => {
  const outfile = 'out/search-recall.js';
  buildSync({
    entryPoints: ['test/support/search-recall.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    external: ['*.node'],
  });
  const recall = execFileSync('qemu-x86_64', ['-cpu', 'Haswell', process.execPath, outfile], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(Number(recall)).toBeGreaterThanOrEqual(0.999);
});
