import { access } from 'node:fs/promises';
import { pairedTests, type Outcome } from '../../evaluate/comparison';
import { conditionsOf, type Condition } from '../../evaluate/conditions';
import { precisionOf } from '../../evaluate/precision';
import type { TestSet } from '../../evaluate/test-set';
import { Project } from '../../project/project';
import { withScratchProject } from '../../project/scratch';
import type { Health } from '../../protocol/alignment';
import { inputError } from '../../protocol/errors';
import type { ComparisonReport, ComparisonRequest, ConditionResult } from '../../protocol/evaluation';
import type { ProjectSettings } from '../../protocol/settings';
import type { Task } from '../../protocol/task';
import { runJob } from '../jobs';
import { currentModel } from '../model/store';
import { answer, coverageOf, readTestSet } from './words';

/** One condition with one seed. */
interface Run {
  condition: Condition;
  seed: number;
  health: Health;
  set: TestSet;
  ranks: Map<string, number>;
}

export async function compare(request: ComparisonRequest, task: Task): Promise<ComparisonReport> {
  // A mistyped path is found now, and not after the conditions before it have run.
  await Promise.all([request.test, ...request.vectors.source, ...request.vectors.target].map((file) => access(file)));
  const conditions = conditionsOf(request);
  const runs = await withScratchProject((project) => runAll(project, conditions, request, task));
  const { words, leaked } = commonWords(runs);
  if (words.length === 0) {
    throw inputError(
      { file: request.test },
      'No headword of this list can be scored under every condition.',
      'Use a longer list, or leave out the vectors with the fewest words.',
    );
  }
  const scored = conditions.map((condition) =>
    score(
      condition,
      runs.filter((run) => run.condition === condition),
      words,
    ),
  );
  return {
    side: request.side,
    words: words.length,
    listed: runs[0].set.listed,
    leaked,
    conditions: scored.map(({ result }) => result),
    ...pairedTests(scored, request.seeds),
  };
}

/** One project serves all conditions in turn, so that its cache spares them reading the same vectors again. */
async function runAll(file: string, conditions: Condition[], request: ComparisonRequest, task: Task): Promise<Run[]> {
  const { test, side } = request;
  const alignments = new Map<string, { settings: ProjectSettings; sharers: Condition[] }>();
  for (const condition of conditions) {
    for (const settings of condition.alignments) {
      const name = JSON.stringify(settings);
      alignments.set(name, { settings, sharers: [...(alignments.get(name)?.sharers ?? []), condition] });
    }
  }
  const runs: Run[] = [];
  for (const [position, { settings, sharers }] of [...alignments.values()].entries()) {
    const part = partOf(task, position, alignments.size);
    const { health } = await runJob('align', { project: file, settings }, part);
    const model = await currentModel(await Project.open(file), part);
    const set = await readTestSet(model, test, side, part);
    for (const condition of sharers) {
      const answers = await answer(model, set, { side, retrieval: condition.retrieval }, part);
      const ranks = new Map(answers.map(({ headword, rank }) => [headword, rank]));
      runs.push({ condition, seed: settings.options.seed, health, set, ranks });
    }
  }
  return runs;
}

function partOf(task: Task, position: number, parts: number): Task {
  return {
    report: () => task.report({ stage: `Alignment ${position + 1} of ${parts}`, fraction: position / parts }),
    warn: (message) => task.warn(message),
  };
}

/** The headwords that every run scored, and how many more it could have but for the anchors. */
function commonWords(runs: Run[]): { words: string[]; leaked: number } {
  const covered = runs
    .map(({ ranks, set }) => new Set([...ranks.keys(), ...set.leaked]))
    .reduce((common, words) => new Set([...common].filter((word) => words.has(word))));
  const words = [...covered].filter((word) => runs.every(({ ranks }) => ranks.has(word)));
  return { words, leaked: covered.size - words.length };
}

function score(condition: Condition, runs: Run[], words: string[]): Outcome & { result: ConditionResult } {
  const { levels, name, vectors, normalize, method, rounds, retrieval } = condition;
  const ranks = runs.map((run) => words.map((word) => run.ranks.get(word) ?? Infinity));
  return {
    levels,
    hits: words.map((_, word) => ranks.filter((run) => run[word] === 1).length / runs.length),
    result: {
      ...{ name, vectors, normalize, method, rounds, retrieval },
      ...precisionOf(ranks.flat(), words.length),
      coverage: coverageOf(runs[0].set),
      runs: runs.map(({ seed, health }, run) => ({ seed, health, p1: precisionOf(ranks[run]).p1 })),
    },
  };
}
