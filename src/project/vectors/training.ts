import { trainVectors, type TrainingRequest } from '../../corpus/training/train';
import { streamParallel } from '../../formats/parallel/parallel-text';
import { readCorpusText } from '../../formats/text/corpus-text';
import { lengthOf } from '../../formats/vectors/collector';
import { AfaraError } from '../../protocol/errors';
import type { Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Project } from '../project';
import type { VectorSource } from './conversion';

/** Vectors trained on a side's texts or, when it has none, on its half of the parallel text. */
export function trainingSource(project: Project, side: Side): VectorSource {
  return async ({ language, maxWords, keep }, task) => {
    const texts = project.settings.inputs[side];
    const text = texts.length > 0 ? readCorpusText(texts, task) : parallelHalf(project, side, task);
    const { words, counts, capitals, vectors } = await trainVectors({ ...text, language, maxWords }, task);
    for (let row = 0; row < vectors.rows; row++) keep(vectors.row(row), lengthOf(vectors.row(row)) || 1);
    return { words, counts, capitals };
  };
}

function parallelHalf(
  { settings, languages }: Project,
  side: Side,
  task: Task,
): Pick<TrainingRequest, 'name' | 'lines'> {
  const { parallel } = settings.inputs;
  if (parallel.length === 0)
    throw new AfaraError('usage', `Give vectors or text for the ${side} language, or parallel text.`);
  async function* lines(): AsyncGenerator<{ text: string }[]> {
    for await (const pairs of streamParallel(parallel, languages, task))
      yield pairs.flatMap((pair) => pair?.[side] ?? []);
  }
  return { name: `the parallel text's ${side} side`, lines: lines() };
}
