import type { Matrix } from '../../compute/matrix';
import type { Nearest } from '../../compute/nearest';
import type { SearchIndex } from '../../compute/search';
import { otherSide } from '../../protocol/sides';
import { CSLS_NEIGHBOURS } from '../../retrieval/density';
import type { SharedSpace } from '../../retrieval/shared-space';
import { FEATURE } from '../features';
import type { Direction, Evidence, Slate } from '../slate';

const SHORTLIST = 34;
const SUGGESTIONS = 22;
/** r is taken over a sample of the other vocabulary, and for the leading candidates over all of one of the usual size. */
const SAMPLE = { rough: 8192, close: 200_000 };
const LEADERS = 5;
const SCALE = 8;
const USUAL_DENSITY = 0.6;
/** A far candidate is no worse for being farther. */
const FARTHEST = 4;

/** CSLS and what goes with it. Its candidates come from the `limit` most frequent words. */
export function vectorEvidence({ side, across }: Direction, space: SharedSpace, limit: number): Evidence {
  const density = space.density(otherSide(side), SAMPLE.rough);
  const closeDensity = space.density(otherSide(side), Math.min(SAMPLE.close, limit));

  /** A larger sample raises every r, so only the differences among a headword's leaders are taken from it. */
  async function densities(shortlist: Nearest): Promise<(query: number, id: number) => number> {
    const rough = await density.of(shortlist.rows);
    const leaders = shortlist.rescored(LEADERS, (_, id, cosine) => 2 * cosine - rough[id]);
    const close = await closeDensity.of(leaders.rows);
    const rises = leaders.rescored(LEADERS, (_, id) => close[id] - rough[id]).meanScores();
    return (query, id) => (leaders.has(query, id) ? close[id] - rises[query] : rough[id]);
  }

  /** Of the candidates that other evidence suggested too, whose r is found as well. */
  async function cosines(index: SearchIndex, headwords: Matrix, shortlist: Nearest, slates: Slate[]) {
    const others = slates.map((slate, query) =>
      slate.hasVector ? slate.candidates.filter((id) => across.hasVector(id) && !shortlist.has(query, id)) : [],
    );
    const ids = Int32Array.from(others.flat());
    const queries = others.flatMap((list, query) => list.map(() => query));
    await density.of(ids);
    const products = await index.products(headwords, ids, (at) => queries[at]);
    const found = new Map(Array.from(ids, (id, at) => [id * slates.length + queries[at], products[at]]));
    return (query: number, id: number): number =>
      shortlist.scoreOf(query, id) ?? found.get(id * slates.length + query) ?? NaN;
  }

  return async (slates, headwords) => {
    const index = await space.index(otherSide(side), limit);
    const shortlist = await index.roughlyNearest(headwords, SHORTLIST);
    const ownDensities = shortlist.meanScores(CSLS_NEIGHBOURS);
    const densityOf = await densities(shortlist);
    const nearest = shortlist.rescored(SUGGESTIONS, (query, id, cosine) => 2 * cosine - densityOf(query, id));
    slates.forEach((slate, query) => slate.hasVector && slate.suggest(nearest.rowsOf(query), SUGGESTIONS));

    return async () => {
      const cosineOf = await cosines(index, headwords, shortlist, slates);
      const describe = (slate: Slate, query: number): void => {
        const [scores, ownR] = [nearest.scoresOf(query), ownDensities[query]];
        slate.candidates.forEach((id, at) => {
          slate.set(at, FEATURE.headwordDensity, SCALE * (ownR - USUAL_DENSITY));
          slate.set(at, FEATURE.cslsRank, Math.log(1 + Math.min(at, SUGGESTIONS)));
          if (!across.hasVector(id)) return slate.set(at, FEATURE.candidateLacksVector, 1);
          const r = densityOf(query, id);
          const cosine = cosineOf(query, id);
          slate.set(at, FEATURE.csls, SCALE * (2 * cosine - r - ownR));
          slate.set(at, FEATURE.cslsBehindBest, Math.max(SCALE * (2 * cosine - r - scores[0]), -FARTHEST));
          slate.set(at, FEATURE.behindOwnBest, Math.max(SCALE * (cosine - density.nearestCosine(id)), -FARTHEST));
          slate.set(at, FEATURE.candidateDensity, SCALE * (r - ownR));
        });
      };
      slates.forEach((slate, query) => slate.hasVector && describe(slate, query));
    };
  };
}
