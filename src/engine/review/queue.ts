import type { Candidate } from '../../protocol/alignment';
import type { Side } from '../../protocol/sides';
import { queuePriority } from '../../ranking/queue';
import type { Dictionary } from './dictionary';

/** How many of the most frequent undecided headwords compete for the front of the queue. */
export const QUEUE_POOL = 2000;
const LETTER = /\p{L}/u;

/** Numerals and punctuation have vectors, but no place in a dictionary. */
export function isWord(key: string): boolean {
  return LETTER.test(key);
}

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
    const promising: { key: string; priority: number }[] = [];
    const others: string[] = [];
    for (const key of this.open) {
      const known = candidates?.get(key);
      const confidence = known && dictionary.firstProposal(side, key, known)?.confidence;
      if (confidence === undefined) others.push(key);
      else
        promising.push({ key, priority: queuePriority(confidence, (vocabulary.rowOfKey(key) ?? vocabulary.size) + 1) });
    }
    const front = promising.sort((a, b) => b.priority - a.priority).map(({ key }) => key);
    return front.concat(this.anchored, others, this.deferred, this.decided);
  }

  private groupOf(key: string): string[] {
    const status = this.dictionary.status(this.side, key);
    if (status !== 'undecided') return status === 'defer' ? this.deferred : this.decided;
    return this.dictionary.firstProposal(this.side, key) ? this.anchored : this.open;
  }
}

/** The words with vectors, most frequent first, and then the listed words that have none. */
export function headwordsOf(dictionary: Dictionary, side: Side, listed = dictionary.listedWords(side)): string[] {
  const vocabulary = dictionary.vocabularies[side];
  const withoutVector = [...listed].filter((key) => vocabulary.rowOfKey(key) === undefined);
  return vocabulary.words.filter((key) => isWord(key) || listed.has(key)).concat(withoutVector.sort());
}
