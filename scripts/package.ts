// Packs a release build into one .vsix for each target named on the command line, or for all of them.
import { createVSIX } from '@vscode/vsce';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { runtimeFolder, TARGETS, THIS_TARGET } from './runtime';

async function pack(target: string): Promise<void> {
  if (!TARGETS.includes(target)) throw new Error(`Unknown target ${target}. Name "here", or ${TARGETS.join(', ')}.`);
  const ignoreFile = `out/${target}.vscodeignore`;
  writeFileSync(ignoreFile, readFileSync('.vscodeignore', 'utf8').replace('!bin/', `!${runtimeFolder(target)}/`));
  await createVSIX({
    target,
    ignoreFile,
    packagePath: `out/afara-${target}.vsix`,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  rmSync(ignoreFile);
}

async function main(named: string[]): Promise<void> {
  mkdirSync('out', { recursive: true });
  for (const target of named.length > 0 ? named : TARGETS) await pack(target === 'here' ? THIS_TARGET : target);
}

void main(process.argv.slice(2));
