import { SparseMatrix } from '../../compute/sparse';
import type { CorpusWord } from './occurrences';
import { Tally } from './tally';
import { WORD_BITS, type Corpus } from './token-stream';

const WINDOW = 10;
/** The most frequent words serve as contexts: more of them in the window, which tells a word's topic, */
const TOPIC_WORDS = 10_000;
/** and fewer directly before and after it, which tells its grammar. */
const NEIGHBOUR_WORDS = 2000;
const NEIGHBOUR_WEIGHT = 0.3;
/** Words above this share of the text count for less in the window, as in word2vec. */
const DAMPING_SHARE = 1e-4;
/** Flattens the chance of each context, so that rare ones do not look informative (Levy et al. 2015). */
const SMOOTHING = 0.75;
/** A context counts once it is half as frequent as chance predicts. In little text, a stricter bar leaves too few. */
const SHIFT = 0.5;

/** Describes headwords by the company that they keep: shifted positive mutual information, in rows of about unit length. */
export class Contexts {
  private readonly topic: ContextKind;
  private readonly before: ContextKind;
  private readonly after: ContextKind;
  private readonly damping: Float32Array;

  constructor(private readonly corpus: Corpus) {
    const { counts, tokens } = corpus;
    this.damping = Float32Array.from(counts.slice(0, TOPIC_WORDS), (count) =>
      Math.min(1, Math.sqrt((DAMPING_SHARE * tokens.length) / count)),
    );
    this.topic = new ContextKind(
      0,
      Array.from(this.damping, (damping, word) => damping * counts[word]),
    );
    this.before = new ContextKind(this.topic.end, counts.slice(0, NEIGHBOUR_WORDS));
    this.after = new ContextKind(this.before.end, counts.slice(0, NEIGHBOUR_WORDS));
  }

  describe(headwords: CorpusWord[], weightOf: (headword: CorpusWord) => number = () => 1): SparseMatrix {
    const matrix = new SparseMatrix(this.after.end);
    for (const headword of headwords) {
      for (const at of headword.positions) {
        this.count(at - 1, -1, this.before);
        this.count(at + headword.length, 1, this.after);
      }
      const weight = weightOf(headword);
      this.topic.moveInto(matrix, weight);
      this.before.moveInto(matrix, weight * NEIGHBOUR_WEIGHT);
      this.after.moveInto(matrix, weight * NEIGHBOUR_WEIGHT);
      matrix.endRow();
    }
    return matrix;
  }

  /** Counts outward from `start` to the end of the window or the line, nearer words for more. */
  private count(start: number, step: number, neighbours: ContextKind): void {
    const { damping, topic } = this;
    const { tokens } = this.corpus;
    for (let at = start, nearness = WINDOW; nearness > 0 && tokens[at] >= 0; at += step, nearness--) {
      const word = tokens[at] & WORD_BITS;
      if (at === start && word < neighbours.words) neighbours.add(word, 1);
      if (word < topic.words) topic.add(word, nearness * damping[word]);
    }
  }
}

/** The contexts of one kind around one headword, bound for a run of columns. */
class ContextKind extends Tally {
  readonly end: number;
  private readonly chances: Float32Array;
  private readonly columns: Int32Array;
  private readonly scores: Float32Array;

  constructor(
    private readonly firstColumn: number,
    frequencies: number[],
  ) {
    super(frequencies.length);
    const smoothed = frequencies.map((frequency) => frequency ** SMOOTHING);
    const total = smoothed.reduce((sum, value) => sum + value, 0);
    this.chances = Float32Array.from(smoothed, (value) => value / total);
    this.end = firstColumn + this.words;
    this.columns = new Int32Array(this.words);
    this.scores = new Float32Array(this.words);
  }

  /** Adds the scores to the matrix's current row, scaled to `length`. */
  moveInto(matrix: SparseMatrix, length: number): void {
    const { chances, columns, scores } = this;
    let [size, total, squares] = [0, 0, 0];
    this.drain((word, sum) => {
      columns[size] = word;
      scores[size++] = sum;
      total += sum;
    });
    for (let i = 0; i < size; i++) {
      scores[i] = Math.max(Math.log(scores[i] / (SHIFT * total * chances[columns[i]])), 0);
      squares += scores[i] * scores[i];
    }
    const scale = length / Math.sqrt(squares);
    for (let i = 0; i < size; i++) if (scores[i] > 0) matrix.add(this.firstColumn + columns[i], scale * scores[i]);
  }
}
