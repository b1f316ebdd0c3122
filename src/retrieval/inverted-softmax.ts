import { kernel } from '../compute/kernel';
import { mapRows } from '../compute/mapped-rows';
import { range, type Matrix } from '../compute/matrix';
import type { Nearest } from '../compute/nearest';
import { SearchIndex } from '../compute/search';
import { otherSide, type Side } from '../protocol/sides';
import type { SharedSpace } from './shared-space';

/** The inverse temperature. exp(30) is far inside float32, so no maximum need be taken out of the sums. */
const BETA = 30;
/** A tile of scores is as large as stays in the processor's cache. */
const HEADWORD_TILE = 4096;
const CANDIDATE_TILE = 512;
/** Where the vocabularies are not small, only this many cosine neighbours get a denominator: each costs a pass over one. */
const SHORTLIST = 500;

const sumOfExponentials = kernel({ candidates: 'float32', headwords: 'float32' }, (graph, inputs) => {
  const scores = graph.productTransposed(graph.times(inputs.candidates, BETA), inputs.headwords);
  return { sums: graph.sum(graph.op('Exp', [scores]), 1) };
});

/** The candidates y of highest exp(β cos(x, y)) ÷ Σ exp(β cos(x′, y)), where x′ runs over all words of `side`. */
export async function invertedSoftmax(
  space: SharedSpace,
  side: Side,
  rows: ArrayLike<number>,
  k: number,
): Promise<Nearest> {
  const across = otherSide(side);
  const queries = await space.mapped(side, rows);
  let nearest: Nearest;
  if (space.isSmall) {
    const bias = await penalties(space, side, range(space.vectors[across].rows));
    const index = await SearchIndex.build(space.vectors[across], { map: space.mapping[across], bias });
    nearest = await index.nearest(queries, k);
  } else {
    const shortlist = await (await space.index(across)).nearest(queries, Math.max(SHORTLIST, k));
    const penalty = await penalties(space, side, Int32Array.from(new Set(shortlist.rows)).sort());
    nearest = shortlist.rescored(k, (_, row, cosine) => cosine + penalty[row]);
  }
  nearest.scores.set(nearest.scores.map((score) => Math.exp(BETA * score)));
  return nearest;
}

/** An array by row, in which each of `candidates` has what its denominator takes from a cosine: −log(Σ) ÷ β. */
async function penalties(space: SharedSpace, side: Side, candidates: Int32Array): Promise<Float32Array> {
  const { vectors, mapping } = space;
  const tiles: Matrix[] = [];
  for (let first = 0; first < candidates.length; first += CANDIDATE_TILE)
    tiles.push(await space.mapped(otherSide(side), candidates.subarray(first, first + CANDIDATE_TILE)));
  const totals = new Float64Array(vectors[otherSide(side)].rows);
  for (let start = 0; start < vectors[side].rows; start += HEADWORD_TILE) {
    const headwords = await mapRows(vectors[side].slice(start, start + HEADWORD_TILE), mapping[side]);
    for (const [position, tile] of tiles.entries()) {
      const { sums } = await sumOfExponentials({ candidates: tile, headwords });
      (sums.data as Float32Array).forEach((sum, at) => (totals[candidates[position * CANDIDATE_TILE + at]] += sum));
    }
  }
  return Float32Array.from(totals, (total) => -Math.log(total) / BETA);
}
