import type { Nearest } from '../../compute/nearest';
import type { Neighbour, Neighbourhood } from '../../protocol/alignment';
import { otherSide, type Side, type Sides } from '../../protocol/sides';
import type { SharedSpace } from '../../retrieval/shared-space';
import type { Vocabulary } from '../../text/vocabulary';
import { named } from './retriever';

const NEIGHBOURS = 10;
/** Each word back costs a search for its r, so only the nearest few look back. */
const BACK = { from: 5, neighbours: 5 };

export async function neighbourhoodOf(
  space: SharedSpace,
  vocabularies: Sides<Vocabulary>,
  side: Side,
  row: number,
): Promise<Neighbourhood> {
  const [own, across] = [vocabularies[side], vocabularies[otherSide(side)]];
  const nearest = await space.csls(side, [row], NEIGHBOURS, 'shortlist');
  const back = await space.csls(otherSide(side), nearest.rows.subarray(0, BACK.from), BACK.neighbours, 'shortlist');
  const alike = await (await space.index(side)).nearest(await space.mapped(side, [row]), NEIGHBOURS + 1);
  const csls = written(nearest, 0, across);
  return {
    csls,
    cosine: written(await space.cosine(side, [row], NEIGHBOURS), 0, across),
    sameLanguage: written(alike, 0, own)
      .filter((_, at) => alike.rows[at] !== row)
      .slice(0, NEIGHBOURS),
    back: csls.slice(0, BACK.from).map(({ word }, query) => ({ word, neighbours: written(back, query, own) })),
  };
}

function written(nearest: Nearest, query: number, vocabulary: Vocabulary): Neighbour[] {
  return named(nearest, query, vocabulary.words).map(({ word, score }) => ({ word: vocabulary.written(word), score }));
}
