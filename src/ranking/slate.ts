import type { Matrix } from '../compute/matrix';
import type { Side } from '../protocol/sides';
import { FEATURE_COUNT } from './features';
import type { WordPool } from './word-pool';

/** Places for one headword's candidates. The first stays empty, and stands for "none of these". */
export const SLOTS = 48;

export interface Direction {
  /** Of the headwords. */
  side: Side;
  own: WordPool;
  across: WordPool;
}

/** One headword, its candidates, and what is known of each. */
export class Slate {
  /** Positions in the other language's pool. */
  readonly candidates: number[] = [];

  constructor(
    readonly key: string,
    readonly folded: string,
    /** Absent for a word outside the vocabulary. */
    readonly row: number | undefined,
    readonly hasVector: boolean,
    /** A row for each slot. */
    readonly features: Float32Array,
  ) {}

  /** Adds the first `limit` of `ids` that are new, as far as there is room. */
  suggest(ids: Iterable<number>, limit: number): void {
    const full = Math.min(this.candidates.length + limit, SLOTS - 1);
    for (const id of ids) if (this.candidates.length < full && !this.candidates.includes(id)) this.candidates.push(id);
  }

  set(candidate: number, feature: number, value: number): void {
    this.features[(candidate + 1) * FEATURE_COUNT + feature] = value;
  }

  featuresOf(candidate: number): Float32Array {
    return this.features.subarray((candidate + 1) * FEATURE_COUNT, (candidate + 2) * FEATURE_COUNT);
  }
}

/**
 * A source of candidates and of knowledge about them. Given slates and their headwords' mapped vectors, it adds its
 * candidates, and returns the step that describes them, and the other sources' too, once all are in.
 */
export type Evidence = (slates: Slate[], headwords: Matrix) => Describe | Promise<Describe>;
export type Describe = () => void | Promise<void>;
