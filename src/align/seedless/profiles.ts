import { kernel, toMatrix } from '../../compute/kernel';
import { range, type Matrix } from '../../compute/matrix';
import { squareRoots } from '../../compute/newton-schulz';
import { bothSidesInTurn, type Sides } from '../../protocol/sides';
import { centred } from '../centring';
import { induceMapped } from '../induction';
import { joinPairs, type RowPairs } from '../mapping';

// √(XXᵀ) = X(XᵀX)^−½Xᵀ, which needs only the root of a small matrix.
const rootSimilarities = kernel({ words: 'float32' }, (graph, { words }) => {
  const { inverseRoot } = squareRoots(graph, graph.cast(graph.transposedProduct(words, words), 'float64'));
  return { similarities: graph.productTransposed(graph.product(words, graph.cast(inverseRoot, 'float32')), words) };
});

/** Each word's similarities to all the others, sorted, so that they no longer depend on which word is which. */
async function profiles(words: Matrix): Promise<Matrix> {
  const similarities = toMatrix((await rootSimilarities({ words })).similarities);
  for (let row = 0; row < similarities.rows; row++) similarities.row(row).sort();
  return centred(similarities);
}

/**
 * Pairs each of the `count` most frequent words with the word whose similarity profile is most like its own
 * (Artetxe et al. 2018). Almost every pair is wrong, but together they lean the right way.
 */
export async function profilePairs(words: Sides<Matrix>, count: number): Promise<RowPairs> {
  const { translations } = await induceMapped(await bothSidesInTurn((side) => profiles(words[side].slice(0, count))));
  return joinPairs(
    { source: range(count), target: translations.source },
    { source: translations.target, target: range(count) },
  );
}
