import type { Headword, Translation } from '../../src/protocol/review';

export const isDecided = ({ status }: Translation): boolean => status === 'accepted' || status === 'rejected';

/** The translation that a row of the list shows, and that Enter accepts. */
export const firstStanding = ({ translations }: Headword): Translation | undefined =>
  translations.find(({ status }) => status !== 'rejected');

/** A verdict brings the capitals that it was typed with to a word that was listed without them. */
const plain = (word: string) => word.normalize('NFC').toLowerCase();
export const isSameWord = (a: string, b?: string): boolean => b !== undefined && plain(a) === plain(b);

const withoutVerdicts = ({ word, score, confidence, reasons, hub }: Translation): Translation => ({
  word,
  score,
  confidence,
  reasons,
  hub,
  status: 'proposed',
  reviewers: [],
});

/**
 * The present state of a headword that is being read, with its candidates where the reader last saw them: a key that
 * is on its way must find the candidate that it was aimed at. New candidates come last.
 */
export function inSteadyOrder(seen: Headword, fresh: Headword): Headword {
  const unplaced = new Map(fresh.translations.map((translation) => [plain(translation.word), translation]));
  const placed = seen.translations.flatMap((before) => {
    const now = unplaced.get(plain(before.word));
    unplaced.delete(plain(before.word));
    // A typed answer that was undone goes; a proposal that the ranking has dropped stays.
    if (before.confidence === undefined) return now ? [now] : [];
    const { score, confidence, reasons, hub } = before;
    return [now ? { ...now, score, confidence, reasons, hub } : withoutVerdicts(before)];
  });
  return { ...fresh, translations: [...placed, ...unplaced.values()] };
}
