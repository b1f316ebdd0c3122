import { getOrAdd } from '../../compute/maps';
import type { Vocabulary } from '../../text/vocabulary';
import { forEachInSlices, mergeInSlices, sortInSlices } from './slices';

/** How a word matches what was typed, best first. */
export const Match = { exact: 1, butForTones: 2, butForMarks: 3, start: 4, startButForMarks: 5, inside: 6 } as const;

/**
 * Finds one language's words whatever their marks. A word's position is its row in the vocabulary; words that have
 * no vector follow as they become known.
 */
export class WordIndex {
  readonly keys: string[] = [];
  private readonly folded: string[] = [];
  private readonly markedByFolded = new Map<string, string[]>();
  private readonly addedPositions = new Map<string, number>();
  private alphabetical: Promise<number[]> = Promise.resolve([]);

  private constructor(readonly vocabulary: Vocabulary) {}

  static async build(vocabulary: Vocabulary): Promise<WordIndex> {
    const index = new WordIndex(vocabulary);
    await forEachInSlices(vocabulary.size, (row) => index.push(vocabulary.words[row]));
    return index;
  }

  /** A refinement keeps the words, and so keeps the index. */
  fits({ language, words }: Vocabulary): boolean {
    const own = this.vocabulary;
    return language.tag === own.language.tag && words.length === own.size && words.every((w, i) => w === own.words[i]);
  }

  /** Adds the word if it is new. */
  positionOf(key: string): number {
    return this.vocabulary.rowOfKey(key) ?? getOrAdd(this.addedPositions, key, () => this.push(key));
  }

  /** For each position a `Match`, or 0. */
  match(typed: string): Uint8Array {
    const { language } = this.vocabulary;
    const key = language.key(typed);
    const [toneless, bare] = [language.foldTones(key), language.foldMarks(key)];
    const quality = (word: string, folded: string): number => {
      if (word === key) return Match.exact;
      if (folded === bare) return language.foldTones(word) === toneless ? Match.butForTones : Match.butForMarks;
      if (word.startsWith(key)) return Match.start;
      return folded.startsWith(bare) ? Match.startButForMarks : Match.inside;
    };
    const matches = new Uint8Array(this.keys.length);
    if (!bare) return matches;
    for (let position = 0; position < matches.length; position++) {
      const folded = this.folded[position];
      if (folded.includes(bare)) matches[position] = quality(this.keys[position], folded);
    }
    return matches;
  }

  /** The words that `key` may stand for, if its writer left out tones or all marks. Most frequent first. */
  markedSpellings(key: string): string[] {
    const { language } = this.vocabulary;
    const bare = language.foldMarks(key);
    return (this.markedByFolded.get(bare) ?? []).filter(
      (word) => word !== key && (key === bare || language.foldTones(word) === key),
    );
  }

  /** Positions, in the language's own order. Only words added since the last call are sorted. */
  inAlphabeticalOrder(): Promise<number[]> {
    const { compare } = this.vocabulary.language;
    const byWord = (a: number, b: number): number => compare(this.keys[a], this.keys[b]);
    return (this.alphabetical = this.alphabetical.then(async (sorted) => {
      const added = Array.from({ length: this.keys.length - sorted.length }, (_, offset) => sorted.length + offset);
      return added.length === 0 ? sorted : mergeInSlices(sorted, await sortInSlices(added, byWord), byWord);
    }));
  }

  private push(key: string): number {
    const folded = this.vocabulary.language.foldMarks(key);
    if (folded !== key) getOrAdd(this.markedByFolded, folded, () => []).push(key);
    this.folded.push(folded);
    return this.keys.push(key) - 1;
  }
}
