import { Argument, program } from 'commander';
import { randomInt } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { commands } from './sections/commands';
import { job } from './sections/job';
import { log } from './sections/log';
import { mining } from './sections/mining';
import { reviewer } from './sections/reviewer';
import { scale } from './sections/scale';
import { search } from './sections/search';
import { seedless } from './sections/seedless';
import { text } from './sections/text';
import { workbench } from './sections/workbench';
import { INPUTS, Workload } from './workload';

Object.assign(globalThis, { BUNDLE_FOLDER: resolve('dist') });

const AT_EACH_SIZE = { job, commands, workbench, search };
const ONCE = { log, text, seedless, reviewer, mining, scale };
const SECTIONS = [...Object.keys(AT_EACH_SIZE), ...Object.keys(ONCE)];

/** One section's failure does not cost the figures of the others. */
async function attempt(section: () => unknown) {
  try {
    await section();
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}

async function benchmark(names: string[], options) {
  const chosen = <Section>(sections: Record<string, Section>) =>
    Object.entries(sections).filter(([name]) => names.includes(name));
  const root = mkdtempSync(join(tmpdir(), 'afara-benchmark-'));
  const inFolder = async (name: string, work) => {
    const folder = join(root, name);
    mkdirSync(folder);
    await attempt(() => work({ ...options, folder }));
    rmSync(folder, { recursive: true });
  };
  console.log(`Seed ${options.seed}; ${availableParallelism()} cores of ${cpus()[0].model}; Node ${process.version}.`);
  for (const size of chosen(AT_EACH_SIZE).length > 0 ? options.size : []) {
    await inFolder(basename(size), async (run) => {
      const workload = new Workload(size, run);
      for (const [, section] of chosen(AT_EACH_SIZE)) await attempt(() => section(workload, run));
    });
  }
  for (const [name, section] of chosen(ONCE)) await inFolder(name, section);
  rmSync(root, { recursive: true });
}

void program
  .name('npm run bench --')
  .description('Times Afara. AFARA_PYTHON names a Python with NumPy and Faiss.')
  .addArgument(
    new Argument('[sections...]').choices(SECTIONS).default(
      SECTIONS.filter((name) => name !== 'scale'),
      'all but scale',
    ),
  )
  .option('--size <sizes...>', `"sample", synthetic words (6500 or more), or a folder with ${INPUTS.join(', ')}`, [
    'sample',
    '50000',
    '200000',
  ])
  .option('--seed <n>', 'repeats an earlier run', Number, randomInt(2 ** 31))
  .option('--samples <n>', 'times to take of each workbench action', Number, 40)
  .option('--verdicts <n>', 'the size of the large log', Number, 200_000)
  .option('--scale-words <n>', 'words a side in the scale section', Number, 2_000_000)
  .action(benchmark)
  .parseAsync();
