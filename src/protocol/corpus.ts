import type { Place } from './errors';
import type { Sides } from './sides';

export interface Sentence {
  text: string;
  /** Where the word stands in `text`, as [start, end). */
  marks: [number, number][];
  place: Required<Place>;
}

/** A concordance line, or with both sides a pair of parallel sentences. */
export type Example = Partial<Sides<Sentence>>;
