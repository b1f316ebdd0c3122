import type { RowStore } from '../compute/matrix';
import type { AlignOptions } from '../protocol/settings';
import type { Sides } from '../protocol/sides';
import { FREQUENT_WORDS } from './induction';
import { procrustes } from './procrustes';
import type { Schedule } from './self-learning';
import { whitenedMapping } from './whitened';

const PAPER_ROUNDS = 5;
const SELF_LEARNING_ROUNDS = 10;
const REFINEMENT_ROUNDS = 3;
const FORGETTING_ROUNDS = [500, 1000, 2000];
/** Self-learning starts among the most frequent words, whose vectors are the best. */
const FIRST_WORDS = 1000;
/** The rarest words of a small vocabulary have vectors too poor to pair. */
const USABLE_SHARE = 0.75;

export interface Approach extends Pick<AlignOptions, 'method' | 'rounds'> {
  /** The spaces are a rotation apart, so the first solve is nearly right and a few plain rounds finish it. */
  rigid: boolean;
}

/** The rounds that follow the first mapping. */
export function fullSchedule({ method, rounds, rigid }: Approach, vectors: Sides<RowStore>): Schedule {
  if (method === 'auto' && !rigid) {
    return { solve: whitenedMapping, weighted: true, rounds: growing(rounds ?? SELF_LEARNING_ROUNDS, vectors) };
  }
  return {
    solve: procrustes,
    weighted: false,
    rounds: Array<number>(rounds ?? PAPER_ROUNDS).fill(FREQUENT_WORDS),
    settles: rounds === undefined,
  };
}

/** The few rounds that take verdicts into a finished alignment. */
export function refinementSchedule(approach: Approach, vectors: Sides<RowStore>): Schedule {
  const { method, rigid, rounds = Infinity } = approach;
  return fullSchedule(
    { method, rigid, rounds: method === 'auto' && !rigid ? Math.min(rounds, REFINEMENT_ROUNDS) : 1 },
    vectors,
  );
}

/** Rounds after which a mapping has forgotten the anchors that were taken from it, and the pairs that they led it to. */
export function forgettingSchedule(approach: Approach, vectors: Sides<RowStore>): Schedule {
  return {
    ...fullSchedule(approach, vectors),
    rounds: FORGETTING_ROUNDS.slice(0, approach.rigid ? 0 : approach.rounds),
  };
}

function growing(rounds: number, { source, target }: Sides<RowStore>): number[] {
  const last = Math.max(FIRST_WORDS, Math.min(FREQUENT_WORDS, USABLE_SHARE * Math.max(source.rows, target.rows)));
  const step = (FIRST_WORDS / last) ** (1 / Math.max(rounds - 1, 1));
  return Array.from({ length: rounds }, (_, round) => Math.round(last * step ** (rounds - 1 - round)));
}
