// The job process: runs what the engine sends it, one job at a time.
import { Worker } from 'node:worker_threads';
import { useThreads } from '../../compute/kernel';
import type { Task } from '../../protocol/task';
import { runJob } from '../jobs';
import type { JobRunner } from './job-process';
import { connectToParent } from './parent';

/** A thread of its own, since a computation can keep the main one from hearing that the engine is gone. */
const WATCHDOG = `setInterval(() => {
  if (process.ppid !== require('node:worker_threads').workerData) process.kill(process.pid, 'SIGKILL');
}, 200)`;

const [enginePid, threads] = process.argv.slice(2).map(Number);
if (threads) useThreads(threads);
// Windows ends a process's children with it.
if (process.platform !== 'win32') new Worker(WATCHDOG, { eval: true, workerData: enginePid }).unref();
process.on('disconnect', () => process.exit());

const engine = connectToParent<Task, JobRunner>(
  { run: (name, request) => runJob(name, request as never, task) },
  { eventNames: ['report', 'warn'] },
);
const task: Task = {
  report: (progress) => void engine.report(progress),
  warn: (message) => void engine.warn(message),
};
