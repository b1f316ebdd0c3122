/** For each query, its `k` best rows and their scores, best first. */
export class Nearest {
  readonly rows: Int32Array;
  readonly scores: Float32Array;

  constructor(
    readonly queries: number,
    readonly k: number,
  ) {
    this.rows = new Int32Array(queries * k);
    this.scores = new Float32Array(queries * k).fill(-Infinity);
  }

  /** Keeps `row` if it is among the best so far. Of equal scores the lower row, the more frequent word, comes first. */
  offer(query: number, row: number, score: number): void {
    const { rows, scores } = this;
    const rounded = Math.fround(score);
    const first = query * this.k;
    const end = first + this.k;
    let at = end;
    for (; at > first && (scores[at - 1] < rounded || (scores[at - 1] === rounded && rows[at - 1] > row)); at--) {
      if (at === end) continue;
      scores[at] = scores[at - 1];
      rows[at] = rows[at - 1];
    }
    if (at === end) return;
    scores[at] = rounded;
    rows[at] = row;
  }

  /** What a row must reach to be kept. */
  lastScore(query: number): number {
    return this.scores[(query + 1) * this.k - 1];
  }

  scoreOf(query: number, row: number): number | undefined {
    for (let at = query * this.k; at < (query + 1) * this.k; at++) if (this.rows[at] === row) return this.scores[at];
    return undefined;
  }

  has(query: number, row: number): boolean {
    return this.scoreOf(query, row) !== undefined;
  }

  rowsOf(query: number): Int32Array {
    return this.rows.subarray(query * this.k, (query + 1) * this.k);
  }

  scoresOf(query: number): Float32Array {
    return this.scores.subarray(query * this.k, (query + 1) * this.k);
  }

  /** For each query, the mean of its first `count` scores. */
  meanScores(count = this.k): Float32Array {
    const taken = Math.min(count, this.k);
    return new Float32Array(this.queries).map((_, query) => {
      let sum = 0;
      for (let at = query * this.k; at < query * this.k + taken; at++) sum += this.scores[at];
      return sum / taken;
    });
  }

  /** The `k` best of the same rows under a new score. */
  rescored(k: number, score: (query: number, row: number, oldScore: number) => number): Nearest {
    const best = new Nearest(this.queries, Math.min(k, this.k));
    for (let query = 0, at = 0; query < this.queries; query++) {
      for (let place = 0; place < this.k; place++, at++) {
        best.offer(query, this.rows[at], score(query, this.rows[at], this.scores[at]));
      }
    }
    return best;
  }
}
