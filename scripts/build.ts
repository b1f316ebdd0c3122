// Bundles everything into dist/. With --release: minified, with every platform's runtime and the licences.
import { build, type BuildOptions } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import * as z from 'zod';
import { projectFileSchema } from '../src/project/project-file';
import { writeNotices } from './notices';
import { copyRuntime, TARGETS, THIS_TARGET } from './runtime';

const release = process.argv.includes('--release');

const programs: BuildOptions = {
  entryPoints: {
    extension: 'src/extension/main.ts',
    cli: 'src/cli/main.ts',
    engine: 'src/engine/process/engine-main.ts',
    job: 'src/engine/process/job-main.ts',
    'xz-worker': 'src/formats/files/xz-worker.ts',
    'vector-worker': 'src/project/vectors/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode', '*.node'],
  define: { BUNDLE_FOLDER: '__dirname' },
  logLevel: 'warning',
};

const webview: BuildOptions = {
  entryPoints: { webview: 'webview/main.tsx' },
  outdir: 'dist',
  bundle: true,
  target: 'es2023',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.ttf': 'file' },
  assetNames: '[name]',
  logLevel: 'warning',
};

async function main(): Promise<void> {
  if (release) rmSync('dist', { recursive: true, force: true });
  for (const target of release ? TARGETS : [THIS_TARGET]) copyRuntime(target);
  const bundles = await Promise.all(
    [programs, webview].map(
      async (options) => (await build({ ...options, minify: release, sourcemap: !release, metafile: true })).metafile,
    ),
  );
  const schema = z.toJSONSchema(projectFileSchema, { io: 'input', target: 'draft-7' });
  writeFileSync('dist/project.schema.json', JSON.stringify(schema, undefined, 2));
  if (release) writeNotices('dist/THIRD-PARTY-NOTICES.txt', bundles);
}

void main();
