import { setImmediate } from 'node:timers/promises';
import { Concordance, type Excerpt } from '../../corpus/concordance';
import { sentencesOf } from '../../corpus/sentences';
import { streamParallel } from '../../formats/parallel/parallel-text';
import { readTextLines } from '../../formats/text/text-lines';
import { isVectorFile } from '../../formats/vectors/detect';
import type { Project } from '../../project/project';
import { cachedVocabularies } from '../../project/vector-cache';
import { toAfaraError } from '../../protocol/errors';
import { bothSides, SIDES, type Side } from '../../protocol/sides';
import { silentTask } from '../../protocol/task';
import { Vocabulary } from '../../text/vocabulary';

const SLICE_MS = 8;
/** In characters. A longer line is cut into sentences, and what is still longer makes no example. */
const LONG_LINE = 200;
const LONGEST_EXAMPLE = 600;
/** Of one input. Reading on would find only the rarest words. */
const MOST_CHARACTERS_READ = 100e6;
/** Enough to tell the two languages apart. */
const COMMON_WORDS = 10_000;

/** Reads the project's texts in short steps, so that the engine goes on answering. An unreadable input gives no examples. */
export async function loadConcordance(project: Project): Promise<Concordance> {
  const concordance = new Concordance(project.languages);
  // Parallel text comes first: a sentence that is also in a text input is shown with its translation.
  await fill(concordance, SIDES, parallelExcerpts(project));
  for (const side of SIDES)
    for (const path of project.settings.inputs[side])
      await fill(concordance, [side], textExcerpts(project, side, path));
  return concordance;
}

async function fill(
  concordance: Concordance,
  sides: readonly Side[],
  batches: AsyncIterable<Iterable<Excerpt>>,
): Promise<void> {
  let read = 0;
  let pauseAt = 0;
  try {
    for await (const excerpts of batches) {
      for (const excerpt of excerpts) {
        if (performance.now() > pauseAt) {
          await setImmediate();
          pauseAt = performance.now() + SLICE_MS;
        }
        const length = Math.max(...sides.map((side) => excerpt[side]?.text.length ?? 0));
        read += length;
        if (read > MOST_CHARACTERS_READ || !sides.every((side) => concordance.hasRoom(side))) return;
        if (length <= LONGEST_EXAMPLE) concordance.add(excerpt);
      }
    }
  } catch (error) {
    if (toAfaraError(error).kind === 'internal') throw error;
  }
}

async function* parallelExcerpts(project: Project): AsyncGenerator<Excerpt[]> {
  const { languages, settings } = project;
  if (settings.inputs.parallel.length === 0) return;
  const known = await cachedVocabularies(project);
  const vocabularies =
    known && bothSides((side) => new Vocabulary(languages[side], known[side].words.slice(0, COMMON_WORDS)));
  for await (const batch of streamParallel(settings.inputs.parallel, languages, silentTask, { vocabularies }))
    yield batch.filter((pair) => pair !== undefined);
}

async function* textExcerpts(project: Project, side: Side, path: string): AsyncGenerator<Iterable<Excerpt>> {
  if (await isVectorFile(path)) return;
  for await (const lines of readTextLines([path], silentTask, project.languages[side])) {
    yield (function* () {
      for (const { file, line, text: whole } of lines)
        for (const text of sentencesOf(whole, LONG_LINE)) yield { [side]: { text, place: { file, line } } };
    })();
  }
}
