import type { RowPairs } from '../../align/mapping';
import { otherSide } from '../../protocol/sides';
import type { Direction } from '../slate';

/** The pairs that a mapping was solved on. */
export interface Known {
  anchors: RowPairs;
  /** Found by self-learning or in parallel text. */
  induced: RowPairs;
}

export interface KnownPair {
  row: number;
  translation: number;
  anchor: boolean;
}

/** Anchors first. */
export function listKnown({ side }: Direction, { anchors, induced }: Known): KnownPair[] {
  return [anchors, induced].flatMap((pairs) =>
    Array.from(pairs[side], (row, at) => ({ row, translation: pairs[otherSide(side)][at], anchor: pairs === anchors })),
  );
}
