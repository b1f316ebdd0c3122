import { getOrAdd } from '../../compute/maps';
import type { Candidate } from '../../protocol/alignment';
import type { Side } from '../../protocol/sides';
import { queuePriority } from '../../ranking/queue';
import { isWord } from '../../text/tokenize';
import type { Vocabulary } from '../../text/vocabulary';
import type { Dictionary } from './dictionary';

/** How many of the most frequent undecided headwords compete for the front of the queue. */
export const QUEUE_POOL = 2000;

/** All headwords by what a judgment on them can yield, each group most frequent first. */
export class Queue {
  /** Undecided, and with no anchor: only these can give a pair that is new. */
  readonly open: string[] = [];
  private readonly anchored: string[] = [];
  private readonly deferred: string[] = [];
  private readonly decided: string[] = [];

  /** `headwords` come most frequent first. */
  constructor(
    private readonly dictionary: Dictionary,
    private readonly side: Side,
    headwords: readonly string[],
    listed = dictionary.listedWords(side),
  ) {
    for (const key of headwords) (listed.has(key) ? this.groupOf(key) : this.open).push(key);
  }

  /** Open headwords whose candidates are known come first, the likeliest gains foremost. */
  ranked(candidates?: ReadonlyMap<string, Candidate[]>): string[] {
    const { dictionary, side } = this;
    const vocabulary = dictionary.vocabularies[side];
    const { rated, unrated } = byRating(this.open, (key) => {
      const known = candidates?.get(key);
      const first = known && dictionary.firstProposal(side, key, known);
      return first?.confidence && queuePriority(first, (vocabulary.rowOfKey(key) ?? vocabulary.size) + 1);
    });
    return rated.concat(this.anchored, unrated, this.deferred, this.decided);
  }

  private groupOf(key: string): string[] {
    const status = this.dictionary.status(this.side, key);
    if (status !== 'undecided') return status === 'defer' ? this.deferred : this.decided;
    return this.dictionary.firstProposal(this.side, key) ? this.anchored : this.open;
  }
}

/** The highest rated first. Equals, and those with no rating, keep their order. */
export function byRating(
  keys: string[],
  rate: (key: string) => number | undefined,
): { rated: string[]; unrated: string[] } {
  const ratings: { key: string; rating: number }[] = [];
  const unrated: string[] = [];
  for (const key of keys) {
    const rating = rate(key);
    if (rating === undefined) unrated.push(key);
    else ratings.push({ key, rating });
  }
  return { rated: ratings.sort((a, b) => b.rating - a.rating).map(({ key }) => key), unrated };
}

const wordsWithLetters = new WeakMap<Vocabulary, string[]>();

/** The words with vectors, most frequent first, and then the listed words that have none, or no letters. */
export function headwordsOf(dictionary: Dictionary, side: Side, listed = dictionary.listedWords(side)): string[] {
  const vocabulary = dictionary.vocabularies[side];
  const others = [...listed].filter((key) => !isWord(key) || vocabulary.rowOfKey(key) === undefined);
  return getOrAdd(wordsWithLetters, vocabulary, () => vocabulary.words.filter(isWord)).concat(others.sort());
}
