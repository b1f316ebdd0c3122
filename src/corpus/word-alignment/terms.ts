import { groupBy } from '../../compute/grouping';
import { bothSides, otherSide, type Side, type Sides } from '../../protocol/sides';
import { hasUnspacedScript } from '../../text/tokenize';
import { groupPositions, type Bitext, type EncodedText, type Groups } from './bitext';
import type { Posteriors } from './hmm';
import { linkConfidence, LIKELY } from './symmetrize';

const MOST_WORDS = 3;
const LEAST_LINKS = 3;
/** A term must be this share of its head's links to the translation, and the translation this share of the term's uses. */
const LEAST_SHARE = 0.5;
/** A word that is this common is grammar, such as an article, and neither starts nor ends a term. */
const GRAMMAR = { share: 0.008, uses: 100 };

/** Several words of one language that together translate one word of the other. */
export interface Term {
  key: string;
  /** How often it stands in the text. */
  count: number;
  /** The row of the word that it translates. */
  translation: number;
  links: number;
}

/** Finds the unlinked words that nearly always stand beside a link, as `ilé` does beside school – `ẹ̀kọ́`. */
export class TermFinder {
  /** For each token, the row of the word that it is linked to, or −1. */
  private readonly partners: Sides<Int32Array>;

  constructor(private readonly bitext: Bitext) {
    this.partners = bothSides((side) => new Int32Array(bitext[side].tokens.length).fill(-1));
  }

  add(sentence: number, links: Posteriors): void {
    const { source, target } = this.bitext;
    for (let link = 0; link < links.size; link++) {
      if (linkConfidence(links, link) < LIKELY) continue;
      const sourceToken = source.starts[sentence] + links.positions.source[link];
      const targetToken = target.starts[sentence] + links.positions.target[link];
      this.partners.source[sourceToken] = target.tokens[targetToken];
      this.partners.target[targetToken] = source.tokens[sourceToken];
    }
  }

  terms(side: Side): Term[] {
    const text = new SearchableText(this.bitext[side]);
    const partners = this.partners[side];
    const translations = this.bitext[otherSide(side)].vocabulary.size;
    const linked = groupPositions(
      partners.map((row) => row + 1),
      translations + 1,
    );
    const terms: Term[] = [];
    for (let translation = 0; translation < translations; translation++) {
      const heads = linked.members.subarray(linked.starts[translation + 1], linked.starts[translation + 2]);
      const found = new Map<string, Term>();
      for (const uses of groupBy(heads, (token) => text.tokens[token])) {
        const span = longestSpan(text, uses, (token) => partners[token] < 0 || partners[token] === translation);
        const count = span ? text.count(span.words) : 0;
        if (!span || span.uses.length < LEAST_SHARE * count) continue;
        const key = text.spell(span.words);
        // Each word of a term may lead to it.
        const links = Math.max(span.uses.length, found.get(key)?.links ?? 0);
        found.set(key, { key, count, translation, links });
      }
      terms.push(...found.values());
    }
    return terms;
  }
}

interface Span {
  words: number[];
  /** The first token of each use. */
  uses: number[];
}

/** Grows a word by its commonest free neighbour, for as long as most of its `uses` have that neighbour. */
function longestSpan(text: SearchableText, uses: number[], isFree: (token: number) => boolean): Span | undefined {
  const needed = Math.max(LEAST_LINKS, LEAST_SHARE * uses.length);
  let span: Span = { words: [text.tokens[uses[0]]], uses };
  while (span.words.length < MOST_WORDS && span.uses.length >= needed) {
    const { words } = span;
    const [longer] = [-1, words.length]
      .flatMap((offset) => {
        const open = span.uses.filter((use) => text.continues(use + Math.max(offset, 0)) && isFree(use + offset));
        const neighbour = (use: number): number => text.tokens[use + offset];
        return groupBy(open, neighbour)
          .filter((found) => found.length >= needed)
          .map((found) =>
            offset < 0
              ? { words: [neighbour(found[0]), ...words], uses: found.map((use) => use - 1) }
              : { words: [...words, neighbour(found[0])], uses: found },
          );
      })
      .sort((a, b) => b.uses.length - a.uses.length);
    if (!longer) break;
    span = longer;
  }
  return text.withoutEdgeGrammar(span);
}

class SearchableText {
  readonly tokens: Int32Array;
  private readonly firsts: Uint8Array;
  private readonly occurrences: Groups;

  constructor(private readonly text: EncodedText) {
    this.tokens = text.tokens;
    this.occurrences = groupPositions(text.tokens, text.vocabulary.size);
    this.firsts = new Uint8Array(text.tokens.length + 1);
    for (const start of text.starts) this.firsts[start] = 1;
  }

  /** Whether a token is in the same sentence as the one before it. */
  continues(token: number): boolean {
    return this.firsts[token] === 0;
  }

  count(words: number[]): number {
    const { starts, members } = this.occurrences;
    const rarest = Math.max(...words);
    const offset = words.indexOf(rarest);
    const standsAt = (first: number): boolean =>
      words.every((word, i) => this.tokens[first + i] === word && (i === 0 || this.continues(first + i)));
    return members.subarray(starts[rarest], starts[rarest + 1]).filter((token) => standsAt(token - offset)).length;
  }

  /** Nothing, unless several words are left. */
  withoutEdgeGrammar({ words, uses }: Span): Span | undefined {
    const commonest = Math.max(GRAMMAR.share * this.tokens.length, GRAMMAR.uses);
    const isContent = (word: number): boolean => this.text.counts[word] < commonest;
    const [first, last] = [words.findIndex(isContent), words.findLastIndex(isContent)];
    return last > first ? { words: words.slice(first, last + 1), uses } : undefined;
  }

  spell(words: number[]): string {
    const keys = words.map((word) => this.text.vocabulary.words[word]);
    return keys.join(keys.every((key) => hasUnspacedScript(key)) ? '' : ' ');
  }
}
