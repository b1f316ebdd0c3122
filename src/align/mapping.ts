import { Matrix, type RowStore } from '../compute/matrix';
import { bothSides, type Sides } from '../protocol/sides';
import type { Mapping } from '../retrieval/shared-space';

export type { Mapping };

/** The mapping that turns the source space and leaves the target space as it is. */
export function asMapping(rotation: Matrix): Mapping {
  return { source: rotation, target: Matrix.identity(rotation.columns) };
}

/** Pairs of words by their rows: `source[i]` goes with `target[i]`, and counts `weights[i]` times, or once. */
export interface RowPairs extends Sides<Int32Array> {
  weights?: Float32Array;
}

export const NO_PAIRS: RowPairs = bothSides(() => new Int32Array());

export function joinPairs(...lists: RowPairs[]): RowPairs {
  return {
    ...bothSides((side) => Int32Array.from(lists.flatMap((list) => Array.from(list[side])))),
    weights: Float32Array.from(
      lists.flatMap(({ source, weights }) => Array.from(source, (_, at) => weights?.[at] ?? 1)),
    ),
  };
}

export function filterPairs(pairs: RowPairs, keep: (source: number, target: number, at: number) => boolean): RowPairs {
  const kept = pairs.source.map((source, at) => Number(keep(source, pairs.target[at], at)));
  return {
    ...bothSides((side) => pairs[side].filter((_, at) => kept[at])),
    weights: pairs.weights?.filter((_, at) => kept[at]),
  };
}

/** Tells whether a pair is one of `pairs`. */
export function pairTest(pairs: RowPairs): (source: number, target: number) => boolean {
  const code = (source: number, target: number): number => source * 2 ** 26 + target;
  const codes = new Set(Array.from(pairs.source, (source, at) => code(source, pairs.target[at])));
  return (source, target) => codes.has(code(source, target));
}

/** The vectors of `pairs`, scaled so that in a product of the two each pair counts by its weight. */
export function pairedVectors(vectors: Sides<RowStore>, pairs: RowPairs): Sides<Matrix> {
  return bothSides((side) => {
    const gathered = vectors[side].gather(pairs[side]);
    const { data, columns } = gathered;
    pairs.weights?.forEach((weight, row) => {
      if (weight === 1) return;
      const scale = Math.sqrt(weight);
      for (let at = row * columns; at < (row + 1) * columns; at++) data[at] *= scale;
    });
    return gathered;
  });
}
