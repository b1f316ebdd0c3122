import type { Place } from '../../protocol/errors';
import type { Sides } from '../../protocol/sides';

export interface PlacedText {
  text: string;
  place: Required<Place>;
}

export type SentencePair = Sides<PlacedText>;

/** Pairs in the order of their file. One that lacks a side is `undefined`, so that the others keep their numbers. */
export type Batch = (SentencePair | undefined)[];

export function pairOf(source?: PlacedText, target?: PlacedText): SentencePair | undefined {
  return source && target && /\S/.test(source.text) && /\S/.test(target.text) ? { source, target } : undefined;
}
