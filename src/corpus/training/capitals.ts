/** Of a word's occurrences inside a sentence, this share and this many must have its capitals. */
const USUAL = { share: 0.9, least: 2 };

/** One way in which a word is written with capitals. */
interface Form {
  text: string;
  word: number;
  count: number;
}

/** Finds the words that a text writes with capitals even where no sentence starts: names, and German nouns. */
export class Capitals {
  private readonly forms: Form[] = [];
  private readonly numbers = new Map<string, number>();

  /** The number of a form of `word`. */
  numberOf(text: string, word: number): number {
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    this.numbers.set(text, this.forms.length);
    return this.forms.push({ text, word, count: 0 }) - 1;
  }

  /** Notes an occurrence of a form, and gives its word. */
  see(form: number, insideSentence: boolean): number {
    if (insideSentence) this.forms[form].count++;
    return this.forms[form].word;
  }

  /** By word. `insideSentences` counts each word's occurrences in all its forms, lower case included. */
  usualForms(insideSentences: number[]): Map<number, string> {
    const usual = this.forms.filter(
      ({ word, count }) => count >= Math.max(USUAL.least, USUAL.share * insideSentences[word]),
    );
    return new Map(usual.map(({ word, text }) => [word, text]));
  }
}
