import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { AfaraError } from '../../src/protocol/errors';
import { PATIENTLY, startEngine } from '../support/engine';
import { scratch } from '../support/files';
import { copyOfAlignedProject, projectWithoutVectors } from '../support/review';
import { accept } from '../support/verdicts';

const processes = () =>
  execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => state && !state.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
const childOf = (pid) => processes().find(({ parent }) => parent === pid)?.pid;
const isRunning = (pid) => processes().some((running) => running.pid === pid);

/** Makes each job process that is started from now on run `code` in place of its job. */
function replaceJobs(code, nodeOptions = '') {
  const path = scratch({
    'job.cjs': `if (process.argv[1]?.endsWith('job.js')) process.once('message', () => {
      require('node:fs').writeFileSync(__dirname + '/pid', String(process.pid)); ${code} });`,
    pid: '',
  });
  vi.stubEnv('NODE_OPTIONS', `${nodeOptions} --require ${JSON.stringify(path('job.cjs'))}`);
  onTestFinished(() => vi.unstubAllEnvs());
  return async () => {
    await expect.poll(() => readFileSync(path('pid'), 'utf8'), PATIENTLY).not.toBe('');
    return Number(readFileSync(path('pid'), 'utf8'));
  };
}
const ENDLESS = 'for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);';

test('errors keep their kind and place, and a mended project opens', async () => {
  const { file } = await projectWithoutVectors();
  const settings = readFileSync(file);
  writeFileSync(file, '{"formatVersion": 2}');
  const { engine, review } = startEngine(file);
  for (const request of [() => review.overview(), () => engine.run('refine', { project: file })]) {
    const error = await request().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(AfaraError);
    expect(error).toMatchObject({ kind: 'input', place: { file } });
  }
  writeFileSync(file, settings);
  expect((await review.overview()).name).toBe('p');
});

test('an engine with no project runs jobs, with progress', async () => {
  const path = copyOfAlignedProject();
  const { settings } = await startEngine(path('p.afara')).review.overview();
  const { engine, review } = startEngine(undefined);
  const task = { report: vi.fn(), warn: vi.fn() };
  expect((await engine.run('align', { project: path('new.afara'), settings }, task)).anchors.used).toBe(100);
  expect(task.report).toHaveBeenCalled();
  await expect(review.overview()).rejects.toMatchObject({ kind: 'usage' });
});

test('a steady stream of verdicts does not put off refinement, and the last of them is refined too', async () => {
  const { review, events } = startEngine(copyOfAlignedProject()('p.afara'), true);
  let row = 200;
  while (!events.some(({ state }) => state === 'ended')) {
    await review.record('a', [accept(`s${row}`, `t${row++}`)], 'workbench');
    expect(row).toBeLessThan(300);
    await setTimeout(500);
  }
  await expect.poll(async () => (await review.overview()).alignment.anchors.used, PATIENTLY).toBe(row - 100);
  const told = events.map(({ type, state }) => state ?? type).filter((name) => /started|model|ended/.test(name));
  expect(told.slice(0, 3)).toEqual(['started', 'model', 'ended']);
});

test('a job that runs out of memory names the setting to change', async () => {
  replaceJobs('for (const held = []; ; ) held.push(new Array(1e5).fill(0.5));', '--max-old-space-size=64');
  const { engine } = startEngine(undefined, false, () => undefined);
  await expect(engine.run('refine', { project: 'p.afara' })).rejects.toThrow(/ran out of memory.*maxWords/);
});

describe.skipIf(process.platform === 'win32')('with a job that never yields', () => {
  test('verdicts are served meanwhile, and cancelling kills it', async () => {
    const started = replaceJobs(ENDLESS);
    const { file } = await projectWithoutVectors();
    const { engine, review } = startEngine(file);
    const canceller = new AbortController();
    const job = engine.run('refine', { project: file }, undefined, canceller.signal);
    const pid = await started();
    expect((await review.record('a', [accept('a', 'b')], 'hover')).canUndo).toBe(true);
    canceller.abort();
    await expect(job).rejects.toMatchObject({ kind: 'cancelled' });
    await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
  });

  test('a killed engine fails its requests, takes the job along, and is started again', async () => {
    const started = replaceJobs(ENDLESS);
    const { file } = await projectWithoutVectors();
    const { engine, review, events } = startEngine(file);
    await review.record('a', [accept('a', 'b')], 'hover');
    const job = engine.run('refine', { project: file });
    const pid = await started();
    process.kill(engine.pid, 'SIGKILL');
    await expect(job).rejects.toMatchObject({ kind: 'engine' });
    await expect.poll(() => isRunning(pid), PATIENTLY).toBe(false);
    expect((await review.headword('source', 'a')).status).toBe('checked');
    await engine.stop();
    expect(events.filter(({ type }) => type === 'crashed')).toHaveLength(1);
  });

  test('neither process outlives a killed editor', async () => {
    const started = replaceJobs(ENDLESS);
    const editor = spawn(process.execPath, [
      '-e',
      `child_process.fork(process.argv[1], { execArgv: [] }).send({ t: 'q', m: 'runJob', a: [1, 'refine', {}] })`,
      resolve('dist/engine.js'),
    ]);
    const pids = [await started(), childOf(editor.pid)];
    expect(pids.map(isRunning)).toEqual([true, true]);
    editor.kill('SIGKILL');
    await once(editor, 'exit');
    await expect.poll(() => pids.map(isRunning), PATIENTLY).toEqual([false, false]);
  });
});
