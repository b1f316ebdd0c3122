import { filterPairs, joinPairs, NO_PAIRS, type RowPairs } from '../align/mapping';
import { selfLearn, type Schedule, type Supervision } from '../align/self-learning';
import { lotOf } from '../compute/random';
import { otherSide, type Pair } from '../protocol/sides';
import { silentTask, type Task } from '../protocol/task';
import { SharedSpace } from '../retrieval/shared-space';
import { Examiner, type Sources } from './examiner';
import type { Slate } from './slate';

/** At most one headword in this many is held out of a mapping at a time. */
const FOLDS = 4;
/** More teach the ranker little more, and each fold costs a mapping. */
const ENOUGH_LESSONS = 1000;
const MOST_LESSONS_IN_A_FOLD = 1500;
const LESSONS_WITHOUT_VECTORS = 25;
/** Held-out headwords are looked up among this many words, so that training costs no more on a large vocabulary. */
const SEARCHED_WORDS = 32_768;

/** A held-out headword's slate, and what is known to be right and wrong on it. */
export interface Lesson {
  slate: Slate;
  /** For each slot, "none of these" first, whether it may be the right answer. */
  possible: boolean[];
  /** False when there are only rejections to go on. */
  answered: boolean;
  /** Decides its place in every shuffle. It is the headword's own, so one more verdict leaves the others where they were. */
  lot: number;
}

/** How a mapping came about, so that it can be made again without some of its anchors. */
export interface Teaching {
  space: SharedSpace;
  supervision: Supervision;
  induced: RowPairs;
  /** Absent when the anchors had no part in the mapping. */
  relearning?: Schedule;
  /** Keys. */
  answers: Pair[];
  rejections: Pair[];
  /** Headwords that a reviewer ruled on are the first to be used. */
  reviewed: Pair[];
}

interface Question {
  key: string;
  lot: number;
  row?: number;
  answers: Set<number>;
  rejected: Set<number>;
}

/** Evidence from a mapping that had seen the answer would teach the ranker to trust memorised pairs. */
export async function heldOutLessons(
  sources: Sources,
  teaching: Teaching,
  seed: number,
  task: Task,
): Promise<Lesson[]> {
  const folds = dealFolds(listQuestions(sources, teaching, seed));
  const lessons: Lesson[] = [];
  for (const [done, fold] of folds.entries()) {
    task.report({ stage: 'Learning to rank', fraction: done / folds.length });
    const examiner = await examinerWithout(fold, sources, teaching);
    const { slates } = await examiner.examine(fold.map(({ key }) => key));
    lessons.push(...slates.map((slate, at) => lessonOf(slate, fold[at])));
  }
  return lessons;
}

function listQuestions({ side, own, across }: Sources, teaching: Teaching, seed: number): Question[] {
  const questions = new Map<string, Question>();
  const add = (pairs: Pair[], as: 'answers' | 'rejected'): void => {
    for (const { [side]: key, [otherSide(side)]: translation } of pairs) {
      const id = across.idOf(translation);
      if (id === undefined) continue;
      const question = questions.get(key) ?? {
        key,
        lot: lotOf(seed, key),
        row: own.withVectors.rowOfKey(key),
        answers: new Set(),
        rejected: new Set(),
      };
      questions.set(key, question);
      question[as].add(id);
    }
  };
  add(teaching.answers, 'answers');
  add(teaching.rejections, 'rejected');
  const reviewed = new Set(teaching.reviewed.map((pair) => pair[side]));
  return [...questions.values()].sort(
    (a, b) => Number(reviewed.has(b.key)) - Number(reviewed.has(a.key)) || a.lot - b.lot,
  );
}

function dealFolds(questions: Question[]): Question[][] {
  const withVectors = questions.filter(({ row }) => row !== undefined);
  const without = questions.filter(({ row }) => row === undefined);
  const size = Math.min(Math.ceil(withVectors.length / FOLDS), MOST_LESSONS_IN_A_FOLD);
  const count = size && Math.ceil(Math.min(withVectors.length, ENOUGH_LESSONS) / size);
  const part = (all: Question[], fold: number, length: number): Question[] =>
    all.slice(fold * length, (fold + 1) * length);
  return Array.from({ length: count }, (_, fold) => [
    ...part(withVectors, fold, size),
    ...part(without, fold, LESSONS_WITHOUT_VECTORS),
  ]);
}

async function examinerWithout(fold: Question[], sources: Sources, teaching: Teaching): Promise<Examiner> {
  const { space, supervision, relearning } = teaching;
  const held = new Set(fold.map(({ row }) => row));
  const kept = (source: number, target: number): boolean => !held.has(sources.side === 'source' ? source : target);
  const anchors = filterPairs(supervision.anchors, kept);
  const heldKeys = new Set(fold.map(({ key }) => key));
  const answers = teaching.answers.filter((pair) => !heldKeys.has(pair[sources.side]));
  if (!relearning) return new Examiner(sources, space, { anchors: answers, induced: NO_PAIRS }, SEARCHED_WORDS);

  const { seeds } = supervision;
  const rejected = filterPairs(supervision.rejected, kept);
  const others = filterPairs(teaching.induced, kept);
  const start = { mapping: await relearning.solve(space.vectors, joinPairs(anchors, seeds, others)), induced: others };
  const { mapping, induced } = await selfLearn(
    space.vectors,
    start,
    { anchors, seeds, rejected },
    relearning,
    silentTask,
  );
  const known = { anchors: answers, induced: joinPairs(seeds, induced) };
  return new Examiner(sources, new SharedSpace(space.vectors, mapping), known, SEARCHED_WORDS);
}

function lessonOf(slate: Slate, { answers, rejected, lot }: Question): Lesson {
  const answered = answers.size > 0;
  const possible = slate.candidates.map((id) => (answered ? answers.has(id) : !rejected.has(id)));
  return { slate, possible: [!answered || !possible.includes(true), ...possible], answered, lot };
}
