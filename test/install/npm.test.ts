import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { scratch } from '../support/files';

const PROJECT = 'sample/english-yoruba.afara';
const MAIN_JOB = [
  ['demo', 'sample'],
  ['accept', PROJECT, 'utterance', 'ọ̀rọ̀', '--reviewer', 'Adé'],
  ['refine', PROJECT],
  ['export', PROJECT, 'dictionary.tsv'],
];

/** With this value onnxruntime-node's install script throws at once, so an install that runs it fails. */
const TRIPWIRE = { ONNXRUNTIME_NODE_INSTALL_CUDA: 'v11' };

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', env: { ...process.env, ...TRIPWIRE } });
}

/** Installs into an empty project outside the checkout. */
function install(spec: string) {
  const path = scratch({ 'package.json': '{}' });
  run(path(), 'npm', 'install', spec);
  return path;
}

function expectMainJob(path: ReturnType<typeof scratch>) {
  for (const args of MAIN_JOB) run(path(), path('node_modules/.bin/afara'), ...args);
  expect(readFileSync(path('dictionary.tsv'), 'utf8')).toContain('utterance\tọ̀rọ̀');
  expect(readdirSync(path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['afara']);
}

it('has a tripwire that stops the download of GPU libraries', () => {
  expect(() => run('.', process.execPath, 'node_modules/onnxruntime-node/script/install.js')).toThrow(/CUDA 11/);
});

it('installs from a git URL, with no script that downloads', () => {
  expectMainJob(install(`git+${pathToFileURL(resolve('.'))}`));
});

describe('the tarball', () => {
  let path: ReturnType<typeof scratch>;

  beforeAll(() => {
    const packed = scratch();
    run('.', 'npm', 'pack', '--pack-destination', packed());
    path = install(packed(readdirSync(packed())[0]));
  });

  function networkCalls(...command: string[]) {
    run(path(), 'strace', '--follow-forks', '--trace=network', '--output=trace.txt', ...command);
    return readFileSync(path('trace.txt'), 'utf8')
      .split('\n')
      .filter((line) => /AF_(INET|PACKET)/.test(line));
  }

  it('runs the main job', () => expectMainJob(path));

  it('is traced in a way that would show a socket', () => {
    const listen = "const server = require('net').createServer().listen(0, '127.0.0.1', () => server.close())";
    expect(networkCalls(process.execPath, '-e', listen)).not.toEqual([]);
  });

  it('opens no network connection from the command line', () => {
    for (const args of MAIN_JOB) {
      const afresh = args.map((argument) => argument.replace('sample', 'traced'));
      expect(networkCalls(path('node_modules/.bin/afara'), ...afresh)).toEqual([]);
    }
  });

  it("opens no network connection from the editor's engine", () => {
    buildSync({
      stdin: {
        resolveDir: '.',
        contents: `import { EngineClient } from './src/extension/engine-client';
          const engine = new EngineClient({ project: ${JSON.stringify(path('served/english-yoruba.afara'))} });
          engine.run('demo', { folder: 'served' }).then(() => engine.review.headword('source', 'water')).then(() => engine.dispose());`,
      },
      define: { BUNDLE_FOLDER: JSON.stringify(path('node_modules/afara/dist')) },
      bundle: true,
      platform: 'node',
      outfile: path('editor.cjs'),
    });
    expect(networkCalls(process.execPath, 'editor.cjs')).toEqual([]);
    expect(readdirSync(path('served'))).toContain('english-yoruba.cache');
  });
});
