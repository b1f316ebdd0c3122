/** How fast a headword's worth falls with its frequency rank. Gentle: a likely pair beats a frequent long shot. */
const RARITY_EXPONENT = 0.1;

/** What a judgment on a headword is expected to yield. The queue offers the highest first. */
export function queuePriority(confidenceOfFirstProposal: number, frequencyRank: number): number {
  return confidenceOfFirstProposal / (frequencyRank + 100) ** RARITY_EXPONENT;
}
