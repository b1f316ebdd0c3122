import type { Language } from './language';

/** The keys of one language's words, most frequent first. A word's position is its row in every matrix. */
export class Vocabulary {
  private rows?: Map<string, number>;

  constructor(
    readonly language: Language,
    readonly words: readonly string[],
  ) {}

  get size(): number {
    return this.words.length;
  }

  /** The row of a word, however it is encoded or capitalised. */
  rowOf(word: string): number | undefined {
    return this.rowOfKey(this.language.key(word));
  }

  rowOfKey(key: string): number | undefined {
    if (!this.rows) {
      this.rows = new Map();
      for (let row = 0; row < this.words.length; row++) this.rows.set(this.words[row], row);
    }
    return this.rows.get(key);
  }
}
