import { FEATURE } from '../features';
import type { Direction, Evidence, Slate } from '../slate';

/** Among the very commonest words, rank says little. */
const rarityOf = (row: number): number => Math.log(row + 30);
const USUAL_RARITY = 7;
/** Anchors are common words, so what they teach about rarity holds only so far. */
const GREATEST_RARITY = 9.5;

/** A word and its translation are usually about as common. */
export function frequencyEvidence({ own, across }: Direction): Evidence {
  function describe(slate: Slate): void {
    const rarity = rarityOf(slate.row ?? own.withVectors.size);
    slate.candidates.forEach((id, at) => {
      const rarer = rarityOf(Math.min(id, across.withVectors.size)) - rarity;
      slate.set(at, FEATURE.constant, 1);
      slate.set(at, FEATURE.headwordLacksVector, Number(!slate.hasVector));
      slate.set(at, FEATURE.headwordRarity, (Math.min(rarity, GREATEST_RARITY) - USUAL_RARITY) / 2);
      slate.set(at, FEATURE.rarer, rarer);
      slate.set(at, FEATURE.frequencyGap, Math.abs(rarer));
    });
  }
  return (slates) => () => slates.forEach(describe);
}
