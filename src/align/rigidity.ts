import type { RowStore } from '../compute/matrix';
import type { Sides } from '../protocol/sides';
import { SharedSpace } from '../retrieval/shared-space';
import { FREQUENT_WORDS } from './induction';
import { filterPairs, pairTest, type RowPairs } from './mapping';
import { procrustes } from './procrustes';

const HELD_OUT_EVERY = 8;
const FEWEST_HELD_OUT = 50;
const SEARCHED_WORDS = 3 * FREQUENT_WORDS;
/** Real pairs of languages stay well below this share, unless they are all but the same language. */
const NEARLY_ALL = 0.9;

/**
 * Whether the two spaces are a rotation apart, as when one solve finds nearly all held-out anchors. A freer mapping then
 * has nothing to gain, and more parameters to get wrong.
 */
export async function isRigid(vectors: Sides<RowStore>, anchors: RowPairs): Promise<boolean> {
  const isHeldOut = (source: number): boolean => source % HELD_OUT_EVERY === 0;
  const heldOut = filterPairs(anchors, (source, target) => isHeldOut(source) && target < SEARCHED_WORDS);
  const others = filterPairs(anchors, (source) => !isHeldOut(source));
  const rows = [...new Set(heldOut.source)];
  if (rows.length < FEWEST_HELD_OUT || others.source.length === 0) return false;
  const space = new SharedSpace(vectors, await procrustes(vectors, others));
  const nearest = await (await space.index('target', SEARCHED_WORDS)).nearest(await space.mapped('source', rows), 1);
  const isAnchor = pairTest(heldOut);
  return rows.filter((row, query) => isAnchor(row, nearest.rows[query])).length >= NEARLY_ALL * rows.length;
}
