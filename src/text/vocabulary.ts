import type { Language } from './language';

/** The keys of one language's words, most frequent first. A word's position is its row in every matrix. */
export class Vocabulary {
  private rows?: Map<string, number>;

  constructor(
    readonly language: Language,
    readonly words: readonly string[],
    private readonly capitals?: ReadonlyMap<string, string>,
  ) {}

  get size(): number {
    return this.words.length;
  }

  /** A word or phrase as a dictionary would print it: with the capitals that its words have in the text, if any is known. */
  written(key: string): string {
    const { capitals } = this;
    return capitals ? key.replace(/[^ ]+/g, (word) => capitals.get(word) ?? word) : key;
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
