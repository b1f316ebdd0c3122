import type { Nearest } from '../compute/nearest';
import { bothSides, type Sides } from '../protocol/sides';
import type { RowPairs } from './mapping';

const SHARPNESS = 30;
const PARTNERS = 3;
/** A pair with less weight than this is not worth its place in the solve. */
const LEAST_WEIGHT = 0.1;

/**
 * Each source word with its few likeliest partners, weighted by the geometric mean of each one's softmax share in the
 * other's neighbours. Where vectors are poor, hedging like this learns better than betting on mutual neighbours alone.
 */
export function softPairs(nearest: Sides<Nearest>): Required<RowPairs> {
  const softMaxima = bothSides((side) =>
    new Float32Array(nearest[side].queries).map((_, row) =>
      Math.log(nearest[side].scoresOf(row).reduce((sum, cosine) => sum + Math.exp(SHARPNESS * cosine), 0)),
    ),
  );
  const { k, rows, scores } = nearest.source.rescored(PARTNERS, (source, target, cosine) =>
    Math.min(1, Math.exp(SHARPNESS * cosine - (softMaxima.source[source] + softMaxima.target[target]) / 2)),
  );
  const kept = Int32Array.from(scores.keys()).filter((at) => scores[at] >= LEAST_WEIGHT);
  return {
    source: kept.map((at) => at / k),
    target: kept.map((at) => rows[at]),
    weights: Float32Array.from(kept, (at) => scores[at]),
  };
}
