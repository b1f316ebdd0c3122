import { sampleCorrelation, sampleRankCorrelation } from 'simple-statistics';
import { correlationInterval, percent } from '../../evaluate/statistics';
import { readSimilarities, type RatedPair } from '../../formats/similarity';
import { inputError } from '../../protocol/errors';
import type { Scores, SimilarityReport } from '../../protocol/evaluation';
import { bothSidesInTurn, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Model } from '../model/model';

/** Fewer give a correlation no interval. */
const LEAST_PAIRS = 4;

export async function scoreSimilarity(model: Model, file: string, task: Task): Promise<Scores<SimilarityReport>> {
  const listed = await readSimilarities(file, task);
  const asGiven = withVectors(model, listed);
  const swapped = withVectors(
    model,
    listed.map(({ source, target, score }) => ({ source: target, target: source, score })),
  );
  const covered = swapped.length > asGiven.length ? swapped : asGiven;
  if (covered === swapped) task.warn(`${file}: The target language stands first, so the columns were swapped.`);
  if (covered.length < LEAST_PAIRS) {
    throw inputError(
      { file },
      `Only ${covered.length} of its ${listed.length} pairs have vectors for both words.`,
      "Check that it lists words of the project's two languages, or load more words.",
    );
  }

  const { source, target } = await bothSidesInTurn((side) =>
    model.space.mapped(
      side,
      covered.map((pair) => pair[side]),
    ),
  );
  const cosines = covered.map((_, pair) => source.dot(pair, target, pair));
  const scores = covered.map(({ score }) => score);
  const pearson = sampleCorrelation(cosines, scores);
  if (!Number.isFinite(pearson))
    throw inputError({ file }, 'Its pairs do not differ, so nothing can be correlated.', 'Check the third column.');
  return {
    kind: 'similarity',
    pairs: covered.length,
    listed: listed.length,
    coverage: percent(covered.length / listed.length),
    pearson,
    pearsonInterval: correlationInterval(pearson, covered.length),
    spearman: sampleRankCorrelation(cosines, scores),
  };
}

/** The rows of the pairs that have both. */
function withVectors({ vocabularies }: Model, pairs: RatedPair[]): (Sides<number> & { score: number })[] {
  return pairs.flatMap((pair) => {
    const [source, target] = [vocabularies.source.rowOf(pair.source), vocabularies.target.rowOf(pair.target)];
    return source === undefined || target === undefined ? [] : [{ source, target, score: pair.score }];
  });
}
