import type { Language } from '../../text/language';
import { attachMarks, replaceLookAlikes, splitAtDoubtfulSpaces } from '../../text/repair';
import { tokenize } from '../../text/tokenize';
import { Capitals } from './capitals';

/** A token is a word's number, with these flags above it. Punctuation or a dropped word comes before this word: */
export const AFTER_GAP = 1 << 29;
/** The space before this word may stand inside a word. */
const AFTER_DOUBTFUL_SPACE = 1 << 28;
export const WORD_BITS = AFTER_DOUBTFUL_SPACE - 1;
/** Stands before and after every line. */
const LINE_BREAK = -1;
const PUNCTUATION = -2;
/** On a part of a line, and on no token: the number below it is that of a form with capitals. */
const WITH_CAPITALS = 1 << 29;

/** Keeps the stream in one buffer of under 1 GiB. */
export const MAX_TOKENS = 200_000_000;
/** A word that first occurs after this many others is too rare to matter. */
const MAX_DISTINCT_WORDS = 4_000_000;
const MAX_WORD_LENGTH = 60;
const MAX_REMEMBERED = 1_000_000;
const FIRST_CAPACITY = Math.ceil(MAX_TOKENS / 2 ** 10);
/** The most pieces that detached marks cut one word into. */
const MAX_PIECES = 5;

/** A text as numbers. Words are keys, most frequent first, and a token's number is its word's place among them. */
export interface Corpus {
  tokens: Int32Array;
  words: string[];
  counts: number[];
  /** By key, for the words that are usually written with them. */
  capitals: Map<string, string>;
}

/** Collects running text at four bytes a word. */
export class TokenStream {
  /** Running words so far. */
  size = 0;
  private tokens = new Int32Array(FIRST_CAPACITY).fill(LINE_BREAK, 0, 1);
  private length = 1;
  private flags = 0;
  private readonly words: string[] = [];
  private readonly counts: number[] = [];
  private readonly insideSentences: number[] = [];
  private readonly capitals = new Capitals();
  private readonly numbers = new Map<string, number>();
  /** What each run of characters between spaces came to, since nearly all of them have been seen before. */
  private readonly remembered = new Map<string, number | number[]>();

  constructor(private readonly language: Language) {}

  get full(): boolean {
    return this.length >= MAX_TOKENS;
  }

  /** Takes a line as written, and repairs its spelling. */
  add(line: string): void {
    splitAtDoubtfulSpaces(line).forEach((piece, index) => {
      if (index > 0) this.flags |= AFTER_DOUBTFUL_SPACE;
      this.addWords(attachMarks(piece));
    });
    this.push(LINE_BREAK);
    this.flags = 0;
  }

  /** Keeps the `limit` most frequent words that occur at least `least` times. The stream is used up. */
  finish(least: number, limit: number): Corpus {
    this.joinPieces();
    const { words, counts, tokens } = this;
    const kept = words
      .map((_, word) => word)
      .filter((word) => counts[word] >= least)
      .sort((a, b) => counts[b] - counts[a] || (words[a] < words[b] ? -1 : 1))
      .slice(0, limit);
    const places = new Int32Array(words.length).fill(-1);
    kept.forEach((word, place) => (places[word] = place));
    let length = 0;
    for (let at = 0, gap = 0; at < this.length; at++) {
      const token = tokens[at];
      if (token === LINE_BREAK) {
        tokens[length++] = token;
      } else if (token >= 0) {
        const place = places[token & WORD_BITS];
        if (place >= 0) tokens[length++] = place | gap | (token >= AFTER_DOUBTFUL_SPACE ? AFTER_GAP : 0);
        gap = place >= 0 ? 0 : AFTER_GAP;
      }
    }
    tokens[length - 1] = LINE_BREAK;
    const usualForms = [...this.capitals.usualForms(this.insideSentences)];
    return {
      tokens: tokens.subarray(0, length),
      words: kept.map((word) => words[word]),
      counts: kept.map((word) => counts[word]),
      capitals: new Map(usualForms.filter(([word]) => places[word] >= 0).map(([word, text]) => [words[word], text])),
    };
  }

  private addWords(text: string): void {
    for (let start = 0, end; start < text.length; start = end + 1) {
      end = text.indexOf(' ', start);
      if (end < 0) end = text.length;
      const run = text.slice(start, end);
      const parts = this.remembered.get(run) ?? this.analyse(run);
      if (typeof parts === 'number') this.addPart(parts);
      else for (const part of parts) this.addPart(part);
    }
  }

  private addPart(part: number): void {
    if (part === PUNCTUATION) {
      this.flags = AFTER_GAP;
      return;
    }
    const insideSentence = this.flags === 0 && this.tokens[this.length - 1] !== LINE_BREAK;
    const word = part < WITH_CAPITALS ? part : this.capitals.see(part - WITH_CAPITALS, insideSentence);
    if (!this.push(word | this.flags)) return;
    this.counts[word]++;
    if (insideSentence) this.insideSentences[word]++;
    this.size++;
    this.flags = 0;
  }

  private analyse(run: string): number | number[] {
    // A copy, because a slice would keep the whole of its text in memory.
    const own = Buffer.from(run).toString();
    const text = replaceLookAlikes(own, this.language);
    const parts: number[] = [];
    let position = 0;
    for (const { text: word, start, end } of tokenize(text, this.language)) {
      if (start > position) parts.push(PUNCTUATION);
      parts.push(this.partOf(word));
      position = end;
    }
    if (position < text.length) parts.push(PUNCTUATION);
    const result = parts.length === 1 ? parts[0] : parts;
    if (own.length <= MAX_WORD_LENGTH && this.remembered.size < MAX_REMEMBERED) this.remembered.set(own, result);
    return result;
  }

  private partOf(written: string): number {
    const word = this.numberOf(written);
    if (word === PUNCTUATION) return word;
    const form = this.language.withCapitals(this.words[word], written);
    return form === undefined ? word : WITH_CAPITALS + this.capitals.numberOf(form, word);
  }

  private numberOf(word: string): number {
    const key = word.length > MAX_WORD_LENGTH ? '' : this.language.key(word);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (key === '' || this.words.length >= MAX_DISTINCT_WORDS) return PUNCTUATION;
    this.numbers.set(key, this.words.length);
    this.counts.push(0);
    this.insideSentences.push(0);
    return this.words.push(key) - 1;
  }

  private push(token: number): boolean {
    if (this.full) return false;
    if (this.length === this.tokens.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.tokens);
      this.tokens = larger;
    }
    this.tokens[this.length++] = token;
    return true;
  }

  /** Joins pieces across doubtful spaces where the text has the whole word more often than chance would have its pieces. */
  private joinPieces(): void {
    const { tokens, words, counts, numbers, size, length } = this;
    const before = counts.slice();
    const continues = (at: number): boolean =>
      at < length && tokens[at] > 0 && (tokens[at] & AFTER_DOUBTFUL_SPACE) !== 0;
    for (let at = 1; at < length; at++) {
      if (!continues(at) || tokens[at - 1] < 0) continue;
      const first = tokens[at - 1] & WORD_BITS;
      let [spelling, chance, whole, end] = [words[first], before[first], first, at];
      for (let next = at; continues(next) && next - at + 1 < MAX_PIECES; next++) {
        spelling += words[tokens[next] & WORD_BITS];
        chance *= before[tokens[next] & WORD_BITS] / size;
        const word = numbers.get(spelling);
        if (word !== undefined && before[word] > chance) [whole, end] = [word, next + 1];
      }
      for (let piece = at - 1; piece < end; piece++) counts[tokens[piece] & WORD_BITS]--;
      counts[whole]++;
      tokens[at - 1] += whole - first;
      tokens.fill(PUNCTUATION, at, end);
    }
  }
}
