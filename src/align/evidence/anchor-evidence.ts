import { sampleCorrelation } from 'simple-statistics';
import { mapRows } from '../../compute/mapped-rows';
import { range, type Matrix, type RowStore } from '../../compute/matrix';
import { productTransposed } from '../../compute/products';
import { SearchIndex } from '../../compute/search';
import { bothSides, bothSidesInTurn, type Sides } from '../../protocol/sides';
import { centred } from '../centring';
import type { Mapping, RowPairs } from '../mapping';

const MOST_PAIRS = 400;
const FEWEST_PAIRS = 4;

export interface AnchorEvidence {
  /** The pairs that the figures rest on. */
  pairs: number;
  /**
   * The correlation between how alike two anchors are in one language, and how alike they are in the other. It needs
   * no mapping, so none can overfit it; it is 0 for shuffled pairs, and does not grow with their number.
   */
  coherence: number;
  /** The share of anchors that the mapping takes nearer to their translation than to any other anchor's, less chance. */
  followed: number;
}

export async function anchorEvidence(
  vectors: Sides<RowStore>,
  mapping: Mapping,
  anchors: RowPairs,
): Promise<AnchorEvidence> {
  const rows = distinctPairs(anchors);
  const pairs = rows.source.length;
  if (pairs < FEWEST_PAIRS) return { pairs, coherence: 0, followed: 0 };
  const words = await bothSidesInTurn((side) => centred(vectors[side].gather(rows[side])));
  const alike = await bothSidesInTurn((side) => similarities(words[side]));
  const mapped = await bothSidesInTurn((side) => mapRows(words[side], mapping[side]));
  const nearest = await (await SearchIndex.build(mapped.target)).nearest(mapped.source, 1);
  const hits = nearest.rows.filter((found, pair) => found === pair).length;
  return { pairs, coherence: sampleCorrelation(alike.source, alike.target) || 0, followed: (hits - 1) / pairs };
}

/** The anchors of the most frequent words, no word twice: two pairs that share one are alike whatever they mean. */
function distinctPairs(anchors: RowPairs): Sides<number[]> {
  const rank = (pair: number) => anchors.source[pair] + anchors.target[pair];
  const taken = bothSides(() => new Set<number>());
  for (const pair of range(anchors.source.length).sort((a, b) => rank(a) - rank(b))) {
    const { source, target } = bothSides((side) => anchors[side][pair]);
    if (taken.source.has(source) || taken.target.has(target)) continue;
    taken.source.add(source);
    taken.target.add(target);
    if (taken.source.size === MOST_PAIRS) break;
  }
  return bothSides((side) => [...taken[side]]);
}

/** The cosine of every two of `words`. */
async function similarities(words: Matrix): Promise<number[]> {
  const cosines = await productTransposed(words, words);
  return Array.from(range(words.rows), (row) => Array.from(cosines.row(row).subarray(0, row))).flat();
}
