import { mapRows } from '../compute/mapped-rows';
import { range, type Matrix, type RowStore } from '../compute/matrix';
import type { Nearest } from '../compute/nearest';
import { SearchIndex } from '../compute/search';
import { bothSides, bothSidesInTurn, otherSide, type Sides } from '../protocol/sides';
import { CSLS_NEIGHBOURS } from '../retrieval/density';
import type { Mapping, RowPairs } from './mapping';

/** The paper induces its pairs, and takes its criterion, among this many of the most frequent words. */
export const FREQUENT_WORDS = 10_000;

export interface Induction {
  /** The words that are each other's first CSLS neighbour. */
  pairs: RowPairs;
  /** For each word, its first CSLS neighbour. */
  translations: Sides<Int32Array>;
  /** For each word, its nearest words by cosine. */
  nearest: Sides<Nearest>;
  /** The paper's validation criterion: the mean cosine between source words and their CSLS translations. */
  criterion: number;
}

/** Pairs the `words` most frequent words of each side under `mapping`. */
export async function induce(vectors: Sides<RowStore>, mapping: Mapping, words = FREQUENT_WORDS): Promise<Induction> {
  return induceMapped(await bothSidesInTurn((side) => mapRows(vectors[side].slice(0, words), mapping[side])));
}

/** The same for unit vectors that are already in one space. */
export async function induceMapped(mapped: Sides<Matrix>): Promise<Induction> {
  // One search each way gives both r and the candidates: a mutual CSLS neighbour is almost always among the ten nearest.
  const nearest = await bothSidesInTurn(async (side) =>
    (await SearchIndex.build(mapped[otherSide(side)])).roughlyNearest(mapped[side], CSLS_NEIGHBOURS),
  );
  const density = bothSides((side) => nearest[side].meanScores());
  const best = bothSides((side) => {
    const across = density[otherSide(side)];
    return nearest[side].rescored(1, (_, row, cosine) => 2 * cosine - across[row]);
  });
  const [forward, backward] = [best.source.rows, best.target.rows];
  const source = range(forward.length).filter((row) => backward[forward[row]] === row);
  const cosines = best.source.scores.reduce((sum, score, row) => sum + (score + density.target[forward[row]]) / 2, 0);
  return {
    pairs: { source, target: source.map((row) => forward[row]) },
    translations: { source: forward, target: backward },
    nearest,
    criterion: cosines / forward.length,
  };
}
