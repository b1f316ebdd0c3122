import { FEATURE } from '../features';
import type { Direction, Evidence, Slate } from '../slate';
import { AffixPairs } from '../spelling/affixes';
import { commonPrefix, editLikeness } from '../spelling/likeness';
import { Transliteration } from '../spelling/transliteration';
import type { KnownPair } from './known';

const SHORTLIST = 24;
const SUGGESTIONS = 7;
/** With no vector to back it, a look-alike is offered only when it is this close. */
const LIKENESS_ALONE = 0.6;

/** Names, loans and cognates, and the affixes that go together. */
export function spellingEvidence({ own, across }: Direction, known: KnownPair[]): Evidence {
  const spelled = (pairs: KnownPair[]): [string, string][] =>
    pairs.map(({ folded, translation }) => [folded, across.folded[translation]]);
  const transliteration = new Transliteration(spelled(known));
  // Anchors only: a rare affix would otherwise vouch for the very pair that was induced for the headword.
  const affixes = new AffixPairs(spelled(known.filter(({ anchor }) => anchor)));

  function suggest(slate: Slate): void {
    const spellings = [...new Set([slate.folded, transliteration.respell(slate.folded)])];
    const isClose = (id: number): boolean =>
      spellings.some((word) => editLikeness(word, across.folded[id]) >= LIKENESS_ALONE);
    const scored = [...new Set(spellings.flatMap((word) => Array.from(across.spellings.like(word, SHORTLIST))))]
      .map((id) => ({ id, odds: transliteration.logOdds(slate.folded, across.folded[id]) }))
      .filter(({ id, odds }) => odds > 0 && (slate.hasVector || isClose(id)))
      .sort((a, b) => b.odds - a.odds);
    slate.suggest(
      scored.slice(0, SUGGESTIONS).map(({ id }) => id),
      SUGGESTIONS,
    );
  }

  const shared = new Int8Array(across.words.length).fill(-1);

  function isInOwnLanguage(id: number): number {
    if (shared[id] < 0) shared[id] = Number(own.idOf(across.words[id]) !== undefined);
    return shared[id];
  }

  function describe(slate: Slate): void {
    const { folded: word } = slate;
    const agreement = affixes.agreementWith(word);
    slate.candidates.forEach((id, at) => {
      const folded = across.folded[id];
      slate.set(at, FEATURE.headwordLength, (Math.min(word.length, 15) - 7) / 3);
      slate.set(at, FEATURE.editLikeness, 4 * editLikeness(word, folded) ** 2);
      slate.set(at, FEATURE.sameLetters, Number(word === folded));
      slate.set(at, FEATURE.sharedPrefix, Math.min(commonPrefix(word, folded), 6) / 3);
      slate.set(at, FEATURE.respelling, Math.asinh(transliteration.logOdds(word, folded) / 4));
      slate.set(at, FEATURE.affixes, 2 * agreement(folded));
      slate.set(at, FEATURE.lengthGap, 2 * Math.abs(Math.log((folded.length + 1) / (word.length + 1))));
      slate.set(at, FEATURE.alsoInOwnLanguage, isInOwnLanguage(id) && Number(across.words[id] !== slate.key));
    });
  }

  return (slates) => {
    slates.forEach(suggest);
    return () => slates.forEach(describe);
  };
}
