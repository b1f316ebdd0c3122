/** Letters beyond the most frequent ones share a number. 0 stands for no letter. */
const LETTERS = 64;
const LONGEST_WORD = 24;
const ITERATIONS = 4;
const TRAINING_PAIRS = 3000;
/** Before its letters are seen, a pair is taken to be this many times likelier unrelated than a respelling. */
const UNRELATED_ODDS = 4;
const NEGLIGIBLE_ODDS = 0.05;
/** How many made-up edits of each kind steady the counts. */
const SMOOTHING = { gaps: 8, changes: 20, kept: 60 };

/** Numbers the letters of one language, and knows how common each is. */
class Alphabet {
  readonly letters: string[];
  readonly shares = new Float64Array(LETTERS).fill(1e-3);
  private readonly numbers = new Uint8Array(2 ** 16).fill(LETTERS - 1);

  constructor(words: string[]) {
    const text = words.join('');
    const counts = new Map<string, number>();
    for (const letter of text.split('')) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    const byCount = [...counts].sort((a, b) => b[1] - a[1]);
    this.letters = ['', ...byCount.slice(0, LETTERS - 2).map(([letter]) => letter)];
    this.letters.forEach((letter, number) => letter && (this.numbers[letter.charCodeAt(0)] = number));
    for (const [letter, count] of counts) this.shares[this.numbers[letter.charCodeAt(0)]] += count / text.length;
    this.shares[0] = 1;
  }

  /** Writes the word's letters from position 1 of `into`, and returns how many. */
  spell(word: string, into: Uint8Array): number {
    const length = Math.min(word.length, LONGEST_WORD);
    for (let at = 0; at < length; at++) into[at + 1] = this.numbers[word.charCodeAt(at)];
    return length;
  }
}

const STRIDE = LONGEST_WORD + 2;

/**
 * How names and loans are respelled between two languages, in any two scripts: a stochastic edit distance (Ristad and
 * Yianilos 1998), trained as one half of a mixture whose other half is unrelated words, so that it finds its own examples.
 */
export class Transliteration {
  private readonly from: Alphabet;
  private readonly to: Alphabet;
  /** For each edit, its probability over that of its letters by chance. */
  private odds = new Float64Array(LETTERS * LETTERS);
  private readonly a = new Uint8Array(STRIDE);
  private readonly b = new Uint8Array(STRIDE);
  private readonly forward = new Float64Array(STRIDE * STRIDE);
  private readonly backward = new Float64Array(STRIDE * STRIDE);
  /** For each letter, its likeliest counterpart. */
  private readonly counterparts: (string | undefined)[];

  constructor(allPairs: [string, string][]) {
    const pairs = allPairs.slice(0, TRAINING_PAIRS);
    this.from = new Alphabet(pairs.map(([word]) => word));
    this.to = new Alphabet(pairs.map(([, word]) => word));
    this.estimate(new Float64Array(LETTERS * LETTERS));
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const counts = new Float64Array(LETTERS * LETTERS);
      for (const [word, translation] of pairs) this.countEdits(word, translation, counts);
      this.estimate(counts);
    }
    this.counterparts = this.from.letters.map((_, letter) => this.counterpartOf(letter));
  }

  /** The log odds that one word is a respelling of the other rather than unrelated to it. */
  logOdds(word: string, translation: string): number {
    return Math.log(this.sumOverEdits(this.from.spell(word, this.a), this.to.spell(translation, this.b)));
  }

  /** The word with each letter replaced by its likeliest counterpart. */
  respell(word: string): string {
    const letters = this.a.subarray(1, this.from.spell(word, this.a) + 1);
    return Array.from(letters, (letter, at) => this.counterparts[letter] ?? word[at]).join('');
  }

  private counterpartOf(letter: number): string | undefined {
    const likelihoods = this.to.letters.map(
      (_, other) => other && this.odds[letter * LETTERS + other] * this.to.shares[other],
    );
    return this.to.letters[likelihoods.indexOf(Math.max(...likelihoods))] || undefined;
  }

  private sumOverEdits(lengthA: number, lengthB: number): number {
    const { a, b, odds, forward } = this;
    forward[0] = 1;
    for (let j = 1; j <= lengthB; j++) forward[j] = forward[j - 1] * odds[b[j]];
    for (let i = 1; i <= lengthA; i++) {
      const edits = a[i] * LETTERS;
      const deletion = odds[edits];
      let cell = i * STRIDE;
      let left = (forward[cell] = forward[cell - STRIDE] * deletion);
      for (let j = 1; j <= lengthB; j++) {
        cell++;
        const fromAbove = forward[cell - STRIDE - 1] * odds[edits + b[j]] + forward[cell - STRIDE] * deletion;
        forward[cell] = left = fromAbove + left * odds[b[j]];
      }
    }
    return forward[lengthA * STRIDE + lengthB];
  }

  /** Adds the expected count of each edit, weighted by the chance that the pair is a respelling at all. */
  private countEdits(word: string, translation: string, counts: Float64Array): void {
    const { a, b, odds, forward, backward } = this;
    const [lengthA, lengthB] = [this.from.spell(word, a), this.to.spell(translation, b)];
    const total = this.sumOverEdits(lengthA, lengthB);
    if (total < NEGLIGIBLE_ODDS) return;
    backward.fill(0);
    backward[lengthA * STRIDE + lengthB] = 1 / (total + UNRELATED_ODDS);
    const step = (cell: number, before: number, edit: number): void => {
      const share = backward[cell] * odds[edit];
      backward[before] += share;
      counts[edit] += share * forward[before];
    };
    for (let i = lengthA; i >= 0; i--) {
      for (let j = lengthB; j >= 0; j--) {
        const cell = i * STRIDE + j;
        if (i > 0 && j > 0) step(cell, cell - STRIDE - 1, a[i] * LETTERS + b[j]);
        if (i > 0) step(cell, cell - STRIDE, a[i] * LETTERS);
        if (j > 0) step(cell, cell - 1, b[j]);
      }
    }
  }

  /** Smoothed towards keeping a letter as it is, which is all that there is to go on with few pairs. */
  private estimate(counts: Float64Array): void {
    const chance = (edit: number): number =>
      this.from.shares[Math.floor(edit / LETTERS)] * this.to.shares[edit % LETTERS];
    const smoothed = counts.map((count, edit) => {
      const [from, to] = [Math.floor(edit / LETTERS), edit % LETTERS];
      if (from === 0 || to === 0) return count + (from === to ? 0 : SMOOTHING.gaps * chance(edit));
      const kept = from < this.from.letters.length && this.from.letters[from] === this.to.letters[to];
      return count + SMOOTHING.changes * chance(edit) + (kept ? SMOOTHING.kept * this.from.shares[from] : 0);
    });
    const total = smoothed.reduce((sum, count) => sum + count);
    this.odds = smoothed.map((count, edit) => count / total / chance(edit));
  }
}
