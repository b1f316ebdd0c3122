import type { SharedSpace } from '../../retrieval/shared-space';
import { FEATURE } from '../features';
import type { Direction, Evidence, Slate } from '../slate';
import { SAME_STEM, stemLikeness } from '../spelling/likeness';
import { SpellingIndex } from '../spelling/spelling-index';
import type { KnownPair } from './known';

const SHORTLIST = 12;
const RELATIVES = 5;
/** Where either word has no vector only the spelling speaks, so it must be closer. */
const WITHOUT_VECTOR = { leastLikeness: 0.75, cosine: 0.5 };
const INDUCED_WEIGHT = 0.7;
const SUGGESTIONS = { translations: 3, relativesWithForms: 2, formsEach: 4, forms: 5 };

interface Relative {
  translation: number;
  weight: number;
}

/** The known translations of a headword's other forms: what is known of "king" speaks for "kings", and "rois" with it. */
export function relativesEvidence({ side, across }: Direction, space: SharedSpace, known: KnownPair[]): Evidence {
  const spellings = new SpellingIndex(known.map(({ folded }) => folded));

  function lookAlikes(slate: Slate): (KnownPair & { likeness: number })[] {
    return Array.from(spellings.like(slate.folded, SHORTLIST)).flatMap((at) => {
      const least = slate.hasVector && known[at].row !== undefined ? SAME_STEM : WITHOUT_VECTOR.leastLikeness;
      const likeness = stemLikeness(slate.folded, known[at].folded);
      return likeness > least && known[at].headword !== slate.key ? { ...known[at], likeness } : [];
    });
  }

  function suggest(slate: Slate, relatives: Relative[]): void {
    const translations = relatives.map(({ translation }) => translation);
    slate.suggest(translations, SUGGESTIONS.translations);
    const formsOf = (id: number): number[] =>
      Array.from(across.spellings.like(across.folded[id], SUGGESTIONS.formsEach));
    slate.suggest(translations.slice(0, SUGGESTIONS.relativesWithForms).flatMap(formsOf), SUGGESTIONS.forms);
  }

  function describe(slate: Slate, relatives: Relative[]): void {
    slate.candidates.forEach((id, at) => {
      let [same, alike] = [0, 0];
      for (const { translation, weight } of relatives) {
        if (translation === id) same = Math.max(same, weight);
        alike = Math.max(alike, weight * stemLikeness(across.folded[id], across.folded[translation]) ** 2);
      }
      slate.set(at, FEATURE.relativeTranslates, 3 * same);
      slate.set(at, FEATURE.relativesAgree, 3 * alike);
    });
  }

  return async (slates, headwords) => {
    const found = slates.map(lookAlikes);
    const vectors = await space.mapped(
      side,
      found.flat().map(({ row }) => row ?? 0),
    );
    let position = 0;
    const relatives = slates.map((slate, query) =>
      found[query]
        .map(({ row, translation, anchor, likeness }) => {
          const cosine = vectors.dot(position++, headwords, query);
          const closeness = slate.hasVector && row !== undefined ? Math.max(cosine, 0) : WITHOUT_VECTOR.cosine;
          return { translation, weight: likeness * closeness * (anchor ? 1 : INDUCED_WEIGHT) };
        })
        .sort((a, b) => b.weight - a.weight)
        .slice(0, RELATIVES),
    );
    slates.forEach((slate, query) => suggest(slate, relatives[query]));
    return () => slates.forEach((slate, query) => describe(slate, relatives[query]));
  };
}
