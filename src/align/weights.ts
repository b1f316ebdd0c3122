import type { RowStore } from '../compute/matrix';
import type { Sides } from '../protocol/sides';
import { SharedSpace } from '../retrieval/shared-space';
import type { Mapping, RowPairs } from './mapping';

/** However badly an anchor fits, it keeps a say. */
const LEAST_FIT = 0.05;
/** Among the very commonest words, rank says little. */
const RANK_OFFSET = 50;

/** The cosine of each pair under `mapping`. */
export async function fitOf(vectors: Sides<RowStore>, mapping: Mapping, pairs: RowPairs): Promise<Float32Array> {
  const space = new SharedSpace(vectors, mapping);
  const [source, target] = [await space.mapped('source', pairs.source), await space.mapped('target', pairs.target)];
  return new Float32Array(source.rows).map((_, at) => source.dot(at, target, at));
}

/** An anchor that is wrong, or gives a sense that the text lacks, fits badly. So a few of them cannot spoil the mapping. */
export async function weighByFit(vectors: Sides<RowStore>, mapping: Mapping, pairs: RowPairs): Promise<RowPairs> {
  const fits = await fitOf(vectors, mapping, pairs);
  return weighed(
    pairs,
    fits.map((cosine) => Math.max(cosine, LEAST_FIT)),
  );
}

/** An induced pair is likelier to be right when its words are about as common. */
export function weighByFrequency(pairs: RowPairs): RowPairs {
  const ratios = Float32Array.from(pairs.source, (row, at) => (row + RANK_OFFSET) / (pairs.target[at] + RANK_OFFSET));
  return weighed(
    pairs,
    ratios.map((ratio, at) => Math.min(ratio, 1 / ratio) * (pairs.weights?.[at] ?? 1)),
  );
}

/** Scaled to a mean of 1, so that the list as a whole counts as before. */
function weighed({ source, target }: RowPairs, weights: Float32Array): RowPairs {
  const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
  return { source, target, weights: weights.map((weight) => weight / mean) };
}
