import type { Candidate } from '../protocol/alignment';

/** How fast a headword's worth falls with its frequency rank. Gentle: a likely pair beats a frequent long shot. */
const RARITY_EXPONENT = 0.1;
const RANK_OFFSET = 100;
/** A proposal that rests on spelling this strongly is often a name: easy to confirm, but of less worth in a dictionary. */
const LOOK_ALIKE = { strength: 1.2, worth: 0.65 };

/** What a judgment on a headword is expected to yield, given its first proposal. The queue offers the highest first. */
export function queuePriority({ confidence = 0, reasons = [] }: Partial<Candidate>, frequencyRank: number): number {
  const looksAlike = reasons.some(
    ({ evidence, strength }) => evidence === 'spelling' && strength >= LOOK_ALIKE.strength,
  );
  return (confidence * (looksAlike ? LOOK_ALIKE.worth : 1)) / (frequencyRank + RANK_OFFSET) ** RARITY_EXPONENT;
}
