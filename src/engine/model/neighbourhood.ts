import type { Nearest } from '../../compute/nearest';
import type { Neighbour, Neighbourhood } from '../../protocol/alignment';
import { otherSide, type Side, type Sides } from '../../protocol/sides';
import type { SharedSpace } from '../../retrieval/shared-space';
import type { Vocabulary } from '../../text/vocabulary';

const NEIGHBOURS = 10;
const NEIGHBOURS_BACK = 5;

export async function neighbourhoodOf(
  space: SharedSpace,
  vocabularies: Sides<Vocabulary>,
  side: Side,
  row: number,
): Promise<Neighbourhood> {
  const across = otherSide(side);
  const named = (of: Side, nearest: Nearest, query = 0): Neighbour[] =>
    Array.from(nearest.rowsOf(query), (found, at) => ({
      word: vocabularies[of].words[found],
      score: nearest.scoresOf(query)[at],
    }));
  const csls = await space.csls(side, [row], NEIGHBOURS);
  const back = await space.csls(across, csls.rows, NEIGHBOURS_BACK);
  const alike = await (await space.index(side)).nearest(await space.mapped(side, [row]), NEIGHBOURS + 1);
  return {
    csls: named(across, csls),
    cosine: named(across, await space.cosine(side, [row], NEIGHBOURS)),
    sameLanguage: named(side, alike)
      .filter(({ word }) => word !== vocabularies[side].words[row])
      .slice(0, NEIGHBOURS),
    back: named(across, csls).map(({ word }, query) => ({ word, neighbours: named(side, back, query) })),
  };
}
