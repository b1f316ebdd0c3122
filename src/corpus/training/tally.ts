/** Sums by word, for one headword after another. Clearing it costs only as much as filling it did. */
export class Tally {
  private readonly sums: Float32Array;
  private readonly touched: Int32Array;
  private size = 0;

  constructor(readonly words: number) {
    this.sums = new Float32Array(words);
    this.touched = new Int32Array(words + 1);
  }

  /** `amount` is above zero. */
  add(word: number, amount: number): void {
    const sum = this.sums[word];
    // No branch, since whether a word is new cannot be predicted.
    this.touched[this.size] = word;
    this.size += +(sum === 0);
    this.sums[word] = sum + amount;
  }

  /** Visits each word that was added, and forgets it. */
  drain(visit: (word: number, sum: number) => void): void {
    const { sums, touched, size } = this;
    for (let i = 0; i < size; i++) {
      visit(touched[i], sums[touched[i]]);
      sums[touched[i]] = 0;
    }
    this.size = 0;
  }
}
