import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

// npm before 11 ignores `allowScripts`, and would let onnxruntime-node download CUDA libraries.
it('has no "hasInstallScript" line in the lock file: delete any that npm adds', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
});
