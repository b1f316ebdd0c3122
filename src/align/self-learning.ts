import type { RowStore } from '../compute/matrix';
import type { Sides } from '../protocol/sides';
import type { Task } from '../protocol/task';
import { induce } from './induction';
import { filterPairs, joinPairs, pairTest, type Mapping, type RowPairs } from './mapping';
import { softPairs } from './soft-pairs';
import { weighByFit, weighByFrequency } from './weights';

/** Once this share of the pairs stays from round to round, the mapping has stopped moving. */
const SETTLED_SHARE = 0.99;

export type Solver = (vectors: Sides<RowStore>, pairs: RowPairs) => Promise<Mapping>;

export interface Supervision {
  /** Part of every solve. */
  anchors: RowPairs;
  /** Pairs from parallel text. They too are part of every solve, but nobody has vouched for them. */
  seeds: RowPairs;
  /** Never part of one. */
  rejected: RowPairs;
}

export interface Learned {
  mapping: Mapping;
  /** The pairs besides the anchors and seeds that the mapping was solved on. */
  induced: RowPairs;
}

export interface Schedule {
  solve: Solver;
  /** For each round, how many of the most frequent words it pairs. */
  rounds: number[];
  /** Whether doubtful pairs count for less. */
  weighted: boolean;
  /** Whether it ends early, after a round that finds nearly the same pairs as the one before. */
  settles?: boolean;
}

/** Rounds of pairing mutual CSLS neighbours, and solving again on those pairs and the anchors. */
export async function selfLearn(
  vectors: Sides<RowStore>,
  start: Learned,
  { anchors, seeds, rejected }: Supervision,
  { solve, rounds, weighted, settles }: Schedule,
  task: Task,
): Promise<Learned> {
  const isRuledOn = pairTest(joinPairs(anchors, seeds, rejected));
  const isOpen = (source: number, target: number): boolean => !isRuledOn(source, target);
  let learned = start;
  for (const [round, words] of rounds.entries()) {
    const { pairs, nearest, criterion } = await induce(vectors, learned.mapping, words);
    const induced = filterPairs(pairs, isOpen);
    const pinned = joinPairs(anchors, seeds);
    const all = weighted
      ? [await weighByFit(vectors, learned.mapping, pinned), weighByFrequency(filterPairs(softPairs(nearest), isOpen))]
      : [pinned, induced];
    const isLast = settles && round > 0 && hasSettled(learned.induced, induced);
    learned = { mapping: await solve(vectors, joinPairs(...all)), induced };
    task.report({
      stage: 'Refining the mapping',
      fraction: (round + 1) / rounds.length,
      criterion: { attempt: 'Refinement', value: criterion },
    });
    if (isLast) break;
  }
  return learned;
}

function hasSettled(before: RowPairs, after: RowPairs): boolean {
  const kept = filterPairs(after, pairTest(before)).source.length;
  return kept >= SETTLED_SHARE * Math.max(before.source.length, after.source.length);
}
