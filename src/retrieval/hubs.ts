import { range, spread } from '../compute/matrix';
import { otherSide, type Side } from '../protocol/sides';
import { CSLS_NEIGHBOURS } from './density';
import type { SharedSpace } from './shared-space';

const ASKING_WORDS = 2000;
const ANSWERING_WORDS = 10_000;
/** A hub is among the nearest of this many times as many words as is usual, and of this many at least. */
const HUB = { timesUsual: 6, least: 12 };

/** The rows of the clearest hubs among the translations of `side`, from a sample: quick enough for every refinement. */
export async function findHubs(space: SharedSpace, side: Side): Promise<Set<number>> {
  const words = Math.min(space.vectors[side].rows, ANSWERING_WORDS);
  const asking = Math.min(words, ASKING_WORDS);
  const index = await space.index(otherSide(side), ANSWERING_WORDS);
  const { rows } = await index.roughlyNearest(await space.mapped(side, spread(asking, words)), CSLS_NEIGHBOURS);
  const counts = new Int32Array(index.rows);
  for (const row of rows) counts[row]++;
  const least = Math.max(HUB.least, (HUB.timesUsual * rows.length) / index.rows);
  return new Set(range(index.rows).filter((row) => counts[row] >= least));
}
