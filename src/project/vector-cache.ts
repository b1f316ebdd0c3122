import { stat } from 'node:fs/promises';
import { threadCount } from '../compute/kernel';
import { isVectorFile } from '../formats/vectors/detect';
import { bothSides, SIDES, type Side, type Sides } from '../protocol/sides';
import type { Task } from '../protocol/task';
import type { Vocabulary } from '../text/vocabulary';
import { keyOf } from './cache';
import { fingerprint } from './fingerprint';
import type { Project } from './project';
import { convert, fileSource } from './vectors/conversion';
import { convertInWorker } from './vectors/in-worker';
import { VectorStore, type WordVectors } from './vectors/store';

export type { WordVectors };

/** A smaller file is read sooner than a thread starts. */
const WORTH_A_THREAD_BYTES = 2 ** 24;

/** Both sides' vectors: read or trained once, and from then on served from the cache, even when the inputs are gone. */
export async function loadVectors(project: Project, task: Task): Promise<Sides<WordVectors>> {
  const keys = await bothAtOnce((side) => vectorKey(project, side));
  const cached = await bothAtOnce((side) => new VectorStore(project, side).open(keys[side]));
  const large = await bothAtOnce(
    async (side) => !cached[side] && (await isLargeVectorFile(project.settings.inputs[side])),
  );
  const obtain = async (side: Side, sideTask: Task, inWorker = false): Promise<WordVectors> =>
    cached[side] ?? build(project, side, keys[side], inWorker, sideTask);
  let loaded: Sides<WordVectors>;
  if (large.source && large.target && threadCount() > 1) {
    const tasks = sharedProgress(task);
    loaded = await bothAtOnce((side) => obtain(side, tasks[side], side === 'target'));
  } else {
    loaded = { source: await obtain('source', task), target: await obtain('target', task) };
  }
  for (const side of SIDES) for (const warning of loaded[side].warnings) task.warn(warning);
  return loaded;
}

/** The vectors that were last loaded, whether or not their inputs have changed since. Never computes. */
export async function cachedVectors(project: Project): Promise<Sides<WordVectors> | undefined> {
  const { source, target } = await bothAtOnce((side) => new VectorStore(project, side).open());
  return source && target && { source, target };
}

/** Their words, which tell a file's two languages apart. */
export async function cachedVocabularies(project: Project): Promise<Sides<Vocabulary> | undefined> {
  const vectors = await cachedVectors(project);
  return vectors && bothSides((side) => vectors[side].vocabulary);
}

/** The `key` that `loadVectors` would give a side now, without loading it. */
export async function vectorKey(project: Project, side: Side): Promise<string> {
  const { inputs, languages, options } = project.settings;
  const origin =
    inputs[side].length > 0
      ? [await fingerprint(project, inputs[side])]
      : [await fingerprint(project, inputs.parallel), languages, side];
  return keyOf(origin, languages[side], options.maxWords, options.normalize);
}

async function build(project: Project, side: Side, key: string, inWorker: boolean, task: Task): Promise<WordVectors> {
  const { inputs, languages, options } = project.settings;
  const file = await vectorFileOf(inputs[side]);
  const store = new VectorStore(project, side);
  const rowFile = await store.newRowFile();
  const conversion = { language: languages[side], maxWords: options.maxWords, normalize: options.normalize, rowFile };
  if (file && inWorker) return store.commit(key, rowFile, await convertInWorker({ file, conversion }, task));
  const source = file ? fileSource(file) : (await import('./vectors/training')).trainingSource(project, side);
  return store.commit(key, rowFile, await convert(source, conversion, task));
}

async function vectorFileOf(paths: string[]): Promise<string | undefined> {
  return paths.length === 1 && (await isVectorFile(paths[0])) ? paths[0] : undefined;
}

async function isLargeVectorFile(paths: string[]): Promise<boolean> {
  const file = await vectorFileOf(paths);
  return file !== undefined && (await stat(file)).size > WORTH_A_THREAD_BYTES;
}

/** Waits for both even when one fails, so that nothing is left running and the same failure is always the one reported. */
async function bothAtOnce<T>(make: (side: Side) => Promise<T>): Promise<Sides<T>> {
  const { source, target } = bothSides(make);
  await Promise.allSettled([source, target]);
  return { source: await source, target: await target };
}

/** Shows two sides that run at once as one stage. */
function sharedProgress(task: Task): Sides<Task> {
  const done = bothSides(() => 0);
  return bothSides((side) => ({
    warn: (message) => task.warn(message),
    report({ fraction = 0 }) {
      done[side] = fraction;
      task.report({ stage: 'Reading the vectors', fraction: (done.source + done.target) / 2 });
    },
  }));
}
