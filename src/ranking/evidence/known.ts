import type { RowPairs } from '../../align/mapping';
import { otherSide, type Pair } from '../../protocol/sides';
import type { Direction } from '../slate';

export interface Known {
  /** Keys. An anchor with no vector cannot guide the mapping, but still says much about spelling and usage. */
  anchors: Pair[];
  /** Found by self-learning or in parallel text. */
  induced: RowPairs;
}

export interface KnownPair {
  headword: string;
  folded: string;
  /** Absent for a headword with no vector. */
  row?: number;
  /** A position in the other language's pool. */
  translation: number;
  anchor: boolean;
}

/** Anchors first. */
export function listKnown({ side, own, across }: Direction, { anchors, induced }: Known): KnownPair[] {
  const listed = anchors.flatMap(({ [side]: headword, [otherSide(side)]: word }) => {
    const [row, translation] = [own.withVectors.rowOfKey(headword), across.idOf(word)];
    return translation === undefined
      ? []
      : { headword, folded: own.language.foldMarks(headword), row, translation, anchor: true };
  });
  const found = Array.from(induced[side], (row, at) => {
    const headword = own.words[row];
    return {
      headword,
      folded: own.language.foldMarks(headword),
      row,
      translation: induced[otherSide(side)][at],
      anchor: false,
    };
  });
  return [...listed, ...found];
}
