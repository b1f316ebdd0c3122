/** The most words that a sentence may have. Time and memory grow with the square of this. */
export const LONGEST_SENTENCE = 500;
const MOST_LINKS = LONGEST_SENTENCE ** 2;
/** Positions are counted from 1 here: 0 is before the sentence, and one past the last is its end. */
const STRIDE = LONGEST_SENTENCE + 2;
/** Longer jumps are too rare to be told apart. */
const LONGEST_JUMP = 10;
/** The prior probability that a word translates nothing. */
const UNLINKED = 0.3;
/** The share of a uniform choice in every jump. */
const FREE_ORDER = 0.05;
/** A position that holds less of the probability than this is not jumped from. */
const NEGLIGIBLE = 1e-3;

/**
 * One direction of the HMM (Vogel et al. 1996). Each word of a sentence either translates nothing, or jumps from the
 * position in the other sentence that the last linked word translates to the position that it translates itself.
 */
export class JumpChain {
  /** The links of word `n` are those from `starts[n]` up to `starts[n + 1]`. The caller fills these four. */
  readonly starts = new Int32Array(STRIDE);
  /** Counted from 0. */
  readonly positions = new Int32Array(MOST_LINKS);
  readonly weights = new Float64Array(MOST_LINKS);
  /** For each word, its weight if it translates nothing. */
  readonly spontaneous = new Float64Array(STRIDE);

  readonly posteriors = new Float64Array(MOST_LINKS);
  /** For each word, the posterior that it translates nothing. */
  readonly unlinked = new Float64Array(STRIDE);

  /** By the length of the jump plus `STRIDE`. */
  private readonly jumps = new Float64Array(2 * STRIDE).map(
    (_, i) => 0.5 ** Math.min(Math.abs(i - STRIDE - 1), LONGEST_JUMP),
  );
  private readonly jumpCounts = new Float64Array(2 * STRIDE);
  private readonly cumulativeJumps = new Float64Array(2 * STRIDE);
  /** For each position, what makes the jumps from it sum to one. */
  private readonly jumpScales = new Float64Array(STRIDE);
  /** Before each word: the positions that the chain may be at, and their probabilities. */
  private readonly stateStarts = new Int32Array(STRIDE);
  private readonly states = new Int32Array(STRIDE * STRIDE);
  private readonly masses = new Float64Array(STRIDE * STRIDE);
  private readonly scales = new Float64Array(STRIDE);
  private readonly here = new Float64Array(STRIDE);
  private readonly ahead = new Float64Array(STRIDE);

  constructor() {
    this.accumulateJumps();
  }

  /** Finds the posteriors for a sentence of `words`, whose translation has `length` words, and counts the jumps. */
  run(words: number, length: number): void {
    const { cumulativeJumps, jumpScales } = this;
    for (let from = 0; from <= length; from++)
      jumpScales[from] =
        (1 - FREE_ORDER) / (cumulativeJumps[STRIDE + length + 1 - from] - cumulativeJumps[STRIDE - from]);
    this.forward(words, length);
    this.backward(words, length);
  }

  /** Learns from the jumps counted since the last call. */
  estimate(): void {
    const { jumps, jumpCounts } = this;
    const sum = (from: number, to: number): number => jumpCounts.subarray(from, to).reduce((a, b) => a + b, 0);
    // All the longer jumps in one direction are spread over about this many positions.
    jumps.fill((sum(0, STRIDE - LONGEST_JUMP) + 1) / LONGEST_JUMP, 0, STRIDE);
    jumps.fill((sum(STRIDE + LONGEST_JUMP + 1, 2 * STRIDE) + 1) / LONGEST_JUMP, STRIDE);
    for (let i = STRIDE - LONGEST_JUMP; i <= STRIDE + LONGEST_JUMP; i++) jumps[i] = jumpCounts[i] + 1;
    jumpCounts.fill(0);
    this.accumulateJumps();
  }

  private accumulateJumps(): void {
    let sum = 0;
    this.jumps.forEach((weight, i) => (this.cumulativeJumps[i] = sum += weight));
  }

  /** Leaves each link's forward probability in `posteriors`. */
  private forward(words: number, length: number): void {
    const { starts, positions, weights, posteriors, jumps, jumpScales, stateStarts, states, masses, here } = this;
    const free = FREE_ORDER / (length + 1);
    states[0] = 0;
    masses[0] = 1;
    stateStarts[1] = 1;
    here.fill(0, 0, length + 1);
    for (let word = 0; word < words; word++) {
      const first = stateStarts[word];
      const last = stateStarts[word + 1];
      const stay = UNLINKED * this.spontaneous[word];
      let total = stay;
      for (let state = first; state < last; state++) here[states[state]] = stay * masses[state];
      for (let link = starts[word]; link < starts[word + 1]; link++) {
        const to = positions[link] + 1;
        let arriving = free;
        for (let state = first; state < last; state++)
          arriving += masses[state] * jumpScales[states[state]] * jumps[STRIDE + to - states[state]];
        const mass = arriving * (1 - UNLINKED) * weights[link];
        posteriors[link] = mass;
        here[to] += mass;
        total += mass;
      }
      const scale = (this.scales[word] = 1 / total);
      let size = last;
      for (let position = 0; position <= length; position++) {
        const mass = here[position] * scale;
        here[position] = 0;
        if (mass < NEGLIGIBLE) continue;
        states[size] = position;
        masses[size++] = mass;
      }
      stateStarts[word + 2] = size;
    }
  }

  private backward(words: number, length: number): void {
    const { starts, positions, weights, posteriors, jumps, jumpCounts, jumpScales, stateStarts, states, masses } = this;
    const { ahead, here } = this;
    const free = FREE_ORDER / (length + 1);
    ahead.fill(0, 0, length + 1);
    let ending = 0;
    for (let state = stateStarts[words]; state < stateStarts[words + 1]; state++) {
      const from = states[state];
      ahead[from] = free + jumpScales[from] * jumps[STRIDE + length + 1 - from];
      ending += ahead[from] * masses[state];
    }
    for (let state = stateStarts[words]; state < stateStarts[words + 1]; state++) ahead[states[state]] /= ending;
    for (let word = words - 1; word >= 0; word--) {
      const first = stateStarts[word];
      const last = stateStarts[word + 1];
      const scale = this.scales[word];
      const stay = UNLINKED * this.spontaneous[word] * scale;
      let linked = 0;
      let anywhere = 0;
      for (let state = first; state < last; state++) here[state - first] = stay * ahead[states[state]];
      for (let link = starts[word]; link < starts[word + 1]; link++) {
        const to = positions[link] + 1;
        linked += posteriors[link] *= scale * ahead[to];
        if (posteriors[link] < NEGLIGIBLE) continue;
        const onward = (1 - UNLINKED) * weights[link] * scale * ahead[to];
        anywhere += free * onward;
        for (let state = first; state < last; state++) {
          const jump = STRIDE + to - states[state];
          const through = jumpScales[states[state]] * jumps[jump] * onward;
          here[state - first] += through;
          jumpCounts[jump] += masses[state] * through;
        }
      }
      this.unlinked[word] = Math.max(0, 1 - linked);
      for (let state = last; state < stateStarts[word + 2]; state++) ahead[states[state]] = 0;
      for (let state = first; state < last; state++) ahead[states[state]] = here[state - first] + anywhere;
    }
  }
}
