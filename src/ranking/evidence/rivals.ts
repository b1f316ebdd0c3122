import { getOrAdd } from '../../compute/maps';
import { FEATURE } from '../features';
import type { Evidence, Slate } from '../slate';
import { SAME_STEM, stemLikeness } from '../spelling/likeness';
import type { KnownPair } from './known';

/** Whether a candidate already translates other words. In some languages that speaks for it, in others against. */
export function rivalsEvidence({ spelling }: { spelling: boolean }, known: KnownPair[]): Evidence {
  const byTranslation = new Map<number, KnownPair[]>();
  for (const pair of known) getOrAdd(byTranslation, pair.translation, () => []).push(pair);

  /** "King" is no rival of "kings". */
  const isRival = ({ headword, folded }: KnownPair, slate: Slate): boolean =>
    headword !== slate.key && !(spelling && stemLikeness(folded, slate.folded) > SAME_STEM);

  function describe(slate: Slate): void {
    slate.candidates.forEach((id, at) => {
      const rivals = byTranslation.get(id)?.filter((pair) => isRival(pair, slate));
      if (!rivals) return;
      const anchors = rivals.filter(({ anchor }) => anchor).length;
      slate.set(at, FEATURE.anchoredElsewhere, Math.log2(1 + anchors));
      slate.set(at, FEATURE.inducedElsewhere, Number(rivals.length > anchors));
    });
  }
  return (slates) => () => slates.forEach(describe);
}
