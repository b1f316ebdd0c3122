import type { Matrix } from '../../compute/matrix';
import type { SearchIndex } from '../../compute/search';
import { otherSide } from '../../protocol/sides';
import { CSLS_NEIGHBOURS } from '../../retrieval/density';
import type { SharedSpace } from '../../retrieval/shared-space';
import { FEATURE } from '../features';
import type { Direction, Evidence, Slate } from '../slate';

const SHORTLIST = 34;
const SUGGESTIONS = 22;
/** r is taken over a sample of this many words, so that its cost does not grow with the vocabulary. */
const DENSITY_SAMPLE = 8192;
const SCALE = 8;
const USUAL_DENSITY = 0.6;
/** A far candidate is no worse for being farther. */
const FARTHEST = 4;

/** CSLS and what goes with it. Its candidates come from the `limit` most frequent words. */
export function vectorEvidence({ side, across }: Direction, space: SharedSpace, limit: number): Evidence {
  const density = space.sampledDensity(otherSide(side), DENSITY_SAMPLE);

  async function cosines(
    index: SearchIndex,
    ids: number[],
    headwords: Matrix,
  ): Promise<(query: number, id: number) => number> {
    const beyond = [...new Set(ids.filter((id) => id >= index.rows))];
    const positions = new Map(beyond.map((id, at) => [id, at]));
    const vectors = await space.mapped(otherSide(side), beyond);
    return (query, id) =>
      id < index.rows ? index.dot(id, headwords, query) : vectors.dot(positions.get(id) ?? 0, headwords, query);
  }

  return async (slates, headwords) => {
    const index = await space.index(otherSide(side), limit);
    const shortlist = await index.nearest(headwords, SHORTLIST);
    const ownDensities = shortlist.meanScores(CSLS_NEIGHBOURS);
    const r = await density.of(shortlist.rows);
    const nearest = shortlist.rescored(SUGGESTIONS, (_, id, cosine) => 2 * cosine - r[id]);
    slates.forEach((slate, query) => slate.hasVector && slate.suggest(nearest.rowsOf(query), SUGGESTIONS));

    return async () => {
      const others = slates
        .flatMap((slate) => (slate.hasVector ? slate.candidates.slice(nearest.k) : []))
        .filter((id) => across.hasVector(id));
      await density.of(others);
      const cosineOf = await cosines(index, others, headwords);
      const describe = (slate: Slate, query: number): void => {
        const [scores, ownR] = [nearest.scoresOf(query), ownDensities[query]];
        slate.candidates.forEach((id, at) => {
          slate.set(at, FEATURE.headwordDensity, SCALE * (ownR - USUAL_DENSITY));
          slate.set(at, FEATURE.cslsRank, Math.log(1 + Math.min(at, SUGGESTIONS)));
          if (!across.hasVector(id)) return slate.set(at, FEATURE.candidateLacksVector, 1);
          const cosine = at < nearest.k ? (scores[at] + r[id]) / 2 : cosineOf(query, id);
          slate.set(at, FEATURE.csls, SCALE * (2 * cosine - r[id] - ownR));
          slate.set(at, FEATURE.cslsBehindBest, Math.max(SCALE * (2 * cosine - r[id] - scores[0]), -FARTHEST));
          slate.set(at, FEATURE.behindOwnBest, Math.max(SCALE * (cosine - density.nearestCosine(id)), -FARTHEST));
          slate.set(at, FEATURE.candidateDensity, SCALE * (r[id] - ownR));
        });
      };
      slates.forEach((slate, query) => slate.hasVector && describe(slate, query));
    };
  };
}
