import type { ParallelEvidence, ParallelTranslation } from '../../corpus/parallel-evidence';
import { FEATURE, FEATURE_EVIDENCE, PRIOR_WEIGHTS } from '../features';
import type { Direction, Evidence, Slate } from '../slate';

const SUGGESTIONS = 12;

/** 0 for a probability of 0, and about 2 for certainty. */
const strength = (probability: number): number => Math.log1p(100 * probability) / 2.3;

/** What the word alignment of parallel text says. */
export function parallelEvidence({ side, across }: Direction, parallel: ParallelEvidence): Evidence {
  function describe(slate: Slate, translations: Map<number | undefined, ParallelTranslation>): void {
    slate.candidates.forEach((id, at) => {
      slate.set(at, FEATURE.headwordUnlinked, Number(translations.size === 0));
      let [held, twins] = [0, 0];
      for (const [other, { probability }] of translations) {
        if (other === undefined || other === id) continue;
        if (across.folded[other] === across.folded[id]) twins += probability;
        else if (across.folded[other].length > 1 && across.folded[id].includes(across.folded[other]))
          held += probability;
      }
      slate.set(at, FEATURE.holdsLinkedWords, strength(held));
      slate.set(at, FEATURE.linkedTwins, strength(twins));
      const linked = translations.get(id);
      if (!linked) return;
      slate.set(at, FEATURE.links, Math.log1p(linked.links) / 2);
      slate.set(at, FEATURE.linkProbability, strength(linked.probability));
      slate.set(at, FEATURE.reverseProbability, strength(linked.reverse));
      slate.set(at, FEATURE.lexicalProbability, strength(linked.lexical));
      slate.set(at, FEATURE.cooccurrence, strength(linked.dice));
      slate.set(at, FEATURE.linkedToRelatives, strength(linked.related));
      slate.set(at, FEATURE.linkedInLongerWords, strength(linked.contained));
      slate.set(at, FEATURE.linkedPhrase, Number(linked.word.includes(' ')));
      slate.set(at, FEATURE.linkedLength, Math.log(across.folded[id].length / 5));
    });
  }

  return (slates) => {
    const found = slates.map(
      ({ key }) => new Map(parallel.translations(side, key).map((each) => [across.idOf(each.word), each])),
    );
    slates.forEach((slate, query) =>
      slate.suggest(
        [...found[query].keys()].filter((id) => id !== undefined),
        SUGGESTIONS,
      ),
    );
    return () => slates.forEach((slate, query) => describe(slate, found[query]));
  };
}

const OVERRULED_WEIGHTS = PRIOR_WEIGHTS.map((weight, feature) => {
  const evidence = FEATURE_EVIDENCE[feature];
  const own = feature === FEATURE.overruledByLinks || feature === FEATURE.candidateLacksVector;
  return !evidence || evidence === 'parallel' || own ? 0 : weight;
});

/** The better a headword is linked, the less its other evidence counts, until anchors show that it deserves more. */
export const overruledByLinks: Evidence = (slates) => () => {
  for (const slate of slates) {
    const rows = slate.candidates.map((_, at) => slate.featuresOf(at));
    const links = Math.expm1(2 * Math.max(0, ...rows.map((features) => features[FEATURE.links])));
    rows.forEach((features, at) => {
      const score = features.reduce((sum, value, feature) => sum + value * OVERRULED_WEIGHTS[feature], 0);
      slate.set(at, FEATURE.overruledByLinks, (score * links) / (links + 1));
    });
  }
};
