import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { CLI } from '../support/cli';

const PYTHON = process.env.AFARA_PYTHON ?? 'python3';
const TOOLS = resolve(process.env.AFARA_TOOLS ?? '../shared/tools');
/** Left set, these hold NumPy to slower kernels, which would flatter every ratio. */
const ENVIRONMENT = { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };

/** Seconds and bytes. */
export interface Cost {
  wall: number;
  cpu: number;
  memory: number;
}

function measure(...command: string[]) {
  const { status, error, output } = spawnSync(PYTHON, [join(__dirname, 'measure.py'), ...command], {
    env: ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (error) throw new Error(`${PYTHON} did not run (${error.message}). Set AFARA_PYTHON.`);
  const [, stdout, stderr, cost] = output;
  if (status !== 0) throw new Error(`${command.join(' ')} exited with ${status}\n${stderr}${stdout}`);
  return { ...(JSON.parse(cost) as Cost), result: stdout ? JSON.parse(stdout) : undefined };
}

/** A command in a new process: its cost, and its JSON as `result`. */
export const afara = (...args: string[]) => measure(process.execPath, CLI, ...args, '--json');

/** One of the reference tools, or a script given by its whole path. */
export const python = (script: string, ...args: string[]) => measure(PYTHON, resolve(TOOLS, script), ...args);

/** The cost of running one after the other. */
export function inTurn(...costs: Cost[]): Cost {
  return costs.reduce((a, b) => ({ wall: a.wall + b.wall, cpu: a.cpu + b.cpu, memory: Math.max(a.memory, b.memory) }));
}

/** Work in this process: its wall and CPU seconds, and its `result`. */
export async function timed<Result>(work: () => Promise<Result>) {
  const [started, used] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(used);
  return { wall: (performance.now() - started) / 1000, cpu: (user + system) / 1e6, result };
}
