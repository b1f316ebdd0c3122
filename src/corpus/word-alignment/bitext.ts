import { range } from '../../compute/matrix';
import type { Sides } from '../../protocol/sides';
import type { Language } from '../../text/language';
import { Vocabulary } from '../../text/vocabulary';

/** One language's sentences, as rows of its vocabulary. */
export interface EncodedText {
  vocabulary: Vocabulary;
  counts: Float64Array;
  tokens: Int32Array;
  /** Sentence `n` is the tokens from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
}

/** Sentence `n` of one side translates sentence `n` of the other. */
export type Bitext = Sides<EncodedText>;

/** Takes one language's sentences in turn, and keeps no text but each spelling once. */
export class TextEncoding {
  private readonly idOfSpelling = new Map<string, number>();
  private readonly idOfKey = new Map<string, number>();
  private readonly counts: number[] = [];
  private readonly starts = [0];
  private tokens = new Int32Array(1024);
  private size = 0;

  constructor(private readonly language: Language) {}

  /** Words as written. */
  add(words: readonly string[]): void {
    this.tokens = withRoom(this.tokens, this.size + words.length);
    for (const word of words) {
      const id = this.idOfSpelling.get(word) ?? this.learn(word);
      this.counts[id]++;
      this.tokens[this.size++] = id;
    }
    this.starts.push(this.size);
  }

  finish(): EncodedText {
    const { counts } = this;
    const keys = [...this.idOfKey.keys()];
    const order = Array.from(range(keys.length)).sort((a, b) => counts[b] - counts[a]);
    const rowOfId = new Int32Array(order.length);
    order.forEach((id, row) => (rowOfId[id] = row));
    const words = order.map((id) => keys[id]);
    return {
      vocabulary: new Vocabulary(this.language, words),
      counts: Float64Array.from(order, (id) => counts[id]),
      tokens: this.tokens.subarray(0, this.size).map((id) => rowOfId[id]),
      starts: Int32Array.from(this.starts),
    };
  }

  private learn(word: string): number {
    const key = this.language.key(word);
    const id = this.idOfKey.get(key) ?? this.counts.push(0) - 1;
    this.idOfKey.set(key, id);
    this.idOfSpelling.set(word, id);
    return id;
  }
}

export function sentenceCount({ starts }: EncodedText): number {
  return starts.length - 1;
}

export function wordsOf({ tokens, starts }: EncodedText, sentence: number): Int32Array {
  return tokens.subarray(starts[sentence], starts[sentence + 1]);
}

/** Some of a text's sentences, under the same vocabulary. */
export function selectSentences(text: EncodedText, sentences: number[]): EncodedText {
  const chosen = sentences.map((sentence) => Array.from(wordsOf(text, sentence)));
  let size = 0;
  const ends = chosen.map(({ length }) => (size += length));
  return { ...text, tokens: Int32Array.from(chosen.flat()), starts: Int32Array.from([0, ...ends]) };
}

/** For each position, the `n` for which it lies from `starts[n]` up to `starts[n + 1]`: each token's sentence, say. */
export function labelsOf(starts: Int32Array): Int32Array {
  const labels = new Int32Array(starts[starts.length - 1]);
  for (let label = 0; label + 1 < starts.length; label++) labels.fill(label, starts[label], starts[label + 1]);
  return labels;
}

/** Group `n` is the `members` from `starts[n]` up to `starts[n + 1]`, in ascending order. */
export interface Groups {
  starts: Int32Array;
  members: Int32Array;
}

/** The positions in `labels`, grouped by their label. */
export function groupPositions(labels: Int32Array, groups: number): Groups {
  const starts = new Int32Array(groups + 1);
  for (let position = 0; position < labels.length; position++) starts[labels[position] + 1]++;
  for (let group = 0; group < groups; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const members = new Int32Array(labels.length);
  for (let position = 0; position < labels.length; position++) members[next[labels[position]]++] = position;
  return { starts, members };
}

/** `array` itself, or a longer copy when it is shorter than `size`. */
export function withRoom(array: Int32Array<ArrayBuffer>, size: number): Int32Array<ArrayBuffer> {
  if (size <= array.length) return array;
  const longer = new Int32Array(Math.max(size, Math.ceil(1.5 * array.length)));
  longer.set(array);
  return longer;
}
