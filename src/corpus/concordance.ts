import type { Example, Sentence } from '../protocol/corpus';
import { bothSides, SIDES, type Pair, type Side, type Sides } from '../protocol/sides';
import type { Language } from '../text/language';
import { tokenize } from '../text/tokenize';

/** Characters in all. Up to the first, every sentence is kept; up to the second, those with a word that lacks examples. */
const KEEP_ALL = 12e6;
const KEEP_SOME = 24e6;
const ENOUGH_EXAMPLES = 5;
/** They bound the time of one question. */
const MOST_CANDIDATES = 4000;
const MOST_READ = 300;
const IDEAL_WORDS = 9;
const WHOLE_SENTENCE = /^[^\p{Ll},;:].*[.!?…。！？։።؟۔।॥]["'”’»)」]*$/su;
const CLUTTER = /[\p{N}()[\]{}<>|/\\*_=@#]/u;

/** A sentence of one language, or a sentence pair. */
export type Excerpt = Partial<Sides<Omit<Sentence, 'marks'>>>;

/** Sentences to show beside a word or a pair, in bounded memory. */
export class Concordance {
  private readonly excerpts: Excerpt[] = [];
  /** For each excerpt, how poor an example it makes. */
  private readonly flaws: number[] = [];
  /** For each key, the excerpts that hold it, in ascending order. */
  private readonly holders = bothSides(() => new Map<string, number[]>());
  /** The same lists by spelling, which saves finding each token's key. */
  private readonly holdersBySpelling = bothSides(() => new Map<string, number[]>());
  private readonly characters = { source: 0, target: 0 };

  constructor(private readonly languages: Sides<Language>) {}

  hasRoom(side: Side): boolean {
    return this.characters[side] < KEEP_SOME;
  }

  add(excerpt: Excerpt): void {
    const parts = SIDES.flatMap((side) => {
      const text = excerpt[side]?.text;
      return text
        ? { side, text, lists: tokenize(text, this.languages[side]).map((token) => this.listOf(side, token.text)) }
        : [];
    });
    const wanted = parts.some(
      ({ side, lists }) => this.characters[side] < KEEP_ALL || lists.some(({ length }) => length < ENOUGH_EXAMPLES),
    );
    if (!wanted) return;
    // Copied, since a slice of a string keeps the whole block that it was read in alive.
    for (const sentence of Object.values(excerpt)) sentence.text = structuredClone(sentence.text);
    const number = this.excerpts.push(excerpt) - 1;
    this.flaws.push(Math.max(...parts.map(({ text, lists }) => flawsOf(text, lists.length))));
    for (const { side, text, lists } of parts) {
      this.characters[side] += text.length;
      for (const list of lists) if (list.at(-1) !== number) list.push(number);
    }
  }

  /** Sentences with a word or phrase or, for a pair, sentence pairs with both. Short, whole sentences come first. */
  examples(words: Partial<Pair>, limit: number): Example[] {
    const asked = SIDES.filter((side) => words[side] !== undefined);
    const keys = bothSides((side) => this.languages[side].key(words[side] ?? ''));
    const lists = asked.flatMap((side) =>
      tokenize(keys[side], this.languages[side]).map(({ text }) => this.holders[side].get(text) ?? []),
    );
    const candidates = inAll(lists).sort((a, b) => this.flaws[a] - this.flaws[b]);
    const examples = new Map<string, Example>();
    for (const number of candidates.slice(0, MOST_READ + limit)) {
      if (examples.size >= limit) break;
      const example: Example = {};
      for (const side of SIDES) {
        const sentence = this.excerpts[number][side];
        if (sentence) example[side] = { ...sentence, marks: this.marks(side, sentence.text, keys[side]) };
      }
      const text = asked.map((side) => example[side]?.text).join('\n');
      if (asked.every((side) => example[side]?.marks.length) && !examples.has(text)) examples.set(text, example);
    }
    return [...examples.values()];
  }

  private listOf(side: Side, spelling: string): number[] {
    let list = this.holdersBySpelling[side].get(spelling);
    if (!list) {
      const copy = structuredClone(spelling);
      const key = this.languages[side].key(copy);
      list = this.holders[side].get(key) ?? [];
      this.holders[side].set(key, list);
      this.holdersBySpelling[side].set(copy, list);
    }
    return list;
  }

  private marks(side: Side, text: string, key: string): [number, number][] {
    const language = this.languages[side];
    const { length } = tokenize(key, language);
    const tokens = length > 0 ? tokenize(text, language) : [];
    const marks: [number, number][] = [];
    for (let first = 0; first + length <= tokens.length && first < tokens.length; first++) {
      const [start, end] = [tokens[first].start, tokens[first + length - 1].end];
      if (language.key(text.slice(start, end)) !== key) continue;
      marks.push([start, end]);
      first += length - 1;
    }
    return marks;
  }
}

function flawsOf(text: string, words: number): number {
  const length = Math.abs(Math.log((words + 1) / (IDEAL_WORDS + 1)));
  return length + (WHOLE_SENTENCE.test(text) ? 0 : 0.5) + (CLUTTER.test(text) ? 0.5 : 0);
}

/** The first numbers that are in every one of some ascending lists. */
function inAll(lists: number[][]): number[] {
  const [shortest = [], ...others] = lists.sort((a, b) => a.length - b.length);
  const positions = others.map(() => 0);
  const shared: number[] = [];
  for (const number of shortest) {
    const held = others.every((list, index) => {
      while (list[positions[index]] < number) positions[index]++;
      return list[positions[index]] === number;
    });
    if (held && shared.push(number) === MOST_CANDIDATES) break;
  }
  return shared;
}
