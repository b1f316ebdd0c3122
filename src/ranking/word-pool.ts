import type { Language } from '../text/language';
import { Vocabulary } from '../text/vocabulary';
import { SpellingIndex } from './spelling/spelling-index';

/** The words of one language that can be proposed: first those with vectors, by their rows, and then the others. */
export class WordPool {
  readonly language: Language;
  readonly words: readonly string[];
  private readonly others: Vocabulary;
  private foldedWords?: string[];
  private index?: SpellingIndex;

  constructor(
    readonly withVectors: Vocabulary,
    moreWords: readonly string[] = [],
    /** A vector for a word outside the vocabulary, where the vector file can make one. */
    readonly embedUnknown?: (key: string) => Float32Array | undefined,
  ) {
    this.language = withVectors.language;
    this.others = new Vocabulary(
      this.language,
      moreWords.filter((word) => withVectors.rowOfKey(word) === undefined),
    );
    this.words = withVectors.words.concat(this.others.words);
  }

  /** Every word without its marks. */
  get folded(): string[] {
    return (this.foldedWords ??= this.words.map((word) => this.language.foldMarks(word)));
  }

  get spellings(): SpellingIndex {
    return (this.index ??= new SpellingIndex(this.folded));
  }

  idOf(key: string): number | undefined {
    const other = this.others.rowOfKey(key);
    return other === undefined ? this.withVectors.rowOfKey(key) : this.withVectors.size + other;
  }

  hasVector(id: number): boolean {
    return id < this.withVectors.size;
  }
}
