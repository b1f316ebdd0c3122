import { kernel } from '../compute/kernel';
import type { Matrix } from '../compute/matrix';
import type { Nearest } from '../compute/nearest';
import { otherSide, type Side } from '../protocol/sides';
import { mapRows, type SharedSpace } from './shared-space';

/** The inverse temperature. exp(30) is far inside float32, so no maximum need be taken out of the sums. */
const BETA = 30;
/** A tile of scores is as large as stays in the processor's cache. */
const HEADWORD_TILE = 4096;
const CANDIDATE_TILE = 512;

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
  const index = await space.index(otherSide(side));
  const bias = Float32Array.from(await denominators(space, side), (sum) => -Math.log(sum) / BETA);
  const nearest = await index.nearest(await space.mapped(side, rows), k, bias);
  nearest.scores.set(nearest.scores.map((score) => Math.exp(BETA * score)));
  return nearest;
}

/** Takes every pair of words, so its time grows with the product of the vocabularies. */
async function denominators({ vectors, mapping }: SharedSpace, side: Side): Promise<Float64Array> {
  const across = otherSide(side);
  const totals = new Float64Array(vectors[across].rows);
  const headwordTiles: Matrix[] = [];
  for (let start = 0; start < vectors[side].rows; start += HEADWORD_TILE)
    headwordTiles.push(await mapRows(vectors[side].slice(start, start + HEADWORD_TILE), mapping[side]));
  for (let start = 0; start < totals.length; start += CANDIDATE_TILE) {
    const candidates = await mapRows(vectors[across].slice(start, start + CANDIDATE_TILE), mapping[across]);
    for (const headwords of headwordTiles) {
      const { sums } = await sumOfExponentials({ candidates, headwords });
      (sums.data as Float32Array).forEach((sum, row) => (totals[start + row] += sum));
    }
  }
  return totals;
}
