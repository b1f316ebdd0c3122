import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import yauzl, { type ZipFile } from 'yauzl';
import { runtimeFolder, TARGETS } from '../../scripts/runtime';

async function filesIn(vsix: string) {
  const zip = await promisify<string, ZipFile>(yauzl.open)(vsix);
  const names: string[] = [];
  zip.on('entry', ({ fileName }) => names.push(fileName.replace('extension/', '')));
  await once(zip, 'end');
  return names;
}

beforeAll(() => void execFileSync('npm', ['run', 'package'], { stdio: 'pipe' }));

it.each(TARGETS)('packs for %s its own runtime and no other, and no sources', async (target) => {
  const files = await filesIn(`out/afara-${target}.vsix`);
  expect(files).toContain(`${runtimeFolder(target)}/onnxruntime_binding.node`);
  expect(files.filter((name) => name.startsWith('bin/') && !name.startsWith(runtimeFolder(target)))).toEqual([]);
  expect(files).toEqual(
    expect.arrayContaining(['LICENSE.txt', 'dist/THIRD-PARTY-NOTICES.txt', 'dist/engine.js', 'dist/codicon.ttf']),
  );
  expect(files.filter((name) => /^(src|test|node_modules|scripts)\/|\.map$/.test(name))).toEqual([]);
});

it('credits the sample, the runtime and the libraries of the page', () => {
  const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8');
  for (const credit of ['CC BY', 'onnxruntime-node 1.23.2', '@vscode/codicons', 'preact'])
    expect(notices).toContain(credit);
});

it("points to the notices of the runtime's version, and names each library that comes with it", () => {
  const notices = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8');
  expect(notices).toContain('onnxruntime/blob/v1.23.2/ThirdPartyNotices.txt');
  const others = TARGETS.flatMap((target) => readdirSync(runtimeFolder(target))).filter(
    (name) => !/onnxruntime/.test(name),
  );
  expect(others).toContain('DirectML.dll');
  for (const name of others) expect(notices).toContain(name);
});
