import { hasUnspacedScript } from '../../text/tokenize';
import type { CorpusWord } from './occurrences';
import { Tally } from './tally';
import { AFTER_GAP, type Corpus } from './token-stream';

const MIN_COUNT = 10;
/** Normalised pointwise mutual information (Bouma 2009): 0 for words that meet by chance, 1 for words that never part. */
const MIN_ASSOCIATION = { pair: 0.35, triple: 0.55 };
/** A word above this share of the text is grammar. It may stand inside a phrase, as in "pomme de terre", but not at an end. */
const FUNCTION_WORD_SHARE = 0.004;
/** One end must be rarer than this, or the phrase is mere syntax, such as "went up". */
const COMMON_WORD_SHARE = 0.001;
/** A phrase that is nearly all there is of one of its words would only double that word's vector. */
const MAX_SHARE_OF_WORD = 0.7;
const NUMBER_OR_LONE_LETTER = /\p{N}|^\P{sc=Han}\p{M}*$/u;

interface Continuation {
  phrase: CorpusWord;
  /** The word that was added. */
  last: CorpusWord;
}

/** Runs of two or three words that keep together far more than chance would have them, most frequent first. */
export function findPhrases(corpus: Corpus, words: CorpusWord[]): CorpusWord[] {
  const total = corpus.tokens.length;
  const continuations = continuationFinder(corpus, words);
  const canBeEnd = ({ key, count }: CorpusWord): boolean =>
    count >= MIN_COUNT && count < FUNCTION_WORD_SHARE * total && !NUMBER_OR_LONE_LETTER.test(key);
  const holds = (first: CorpusWord, { phrase: { count }, last }: Continuation, least: number): boolean =>
    canBeEnd(last) &&
    Math.min(first.count, last.count) < COMMON_WORD_SHARE * total &&
    count <= MAX_SHARE_OF_WORD * Math.min(first.count, last.count) &&
    Math.log((count * total) / (first.count * last.count)) / Math.log(total / count) >= least;

  const phrases = new Map<string, CorpusWord>();
  for (const first of words.filter(canBeEnd)) {
    for (const pair of continuations(first)) {
      if (holds(first, pair, MIN_ASSOCIATION.pair)) phrases.set(pair.phrase.key, pair.phrase);
      for (const triple of continuations(pair.phrase))
        if (holds(first, triple, MIN_ASSOCIATION.triple)) phrases.set(triple.phrase.key, triple.phrase);
    }
  }
  // Where words are joined with no space, a phrase can spell what is elsewhere one word.
  for (const word of corpus.words) phrases.delete(word);
  return [...phrases.values()].sort((a, b) => b.count - a.count);
}

/** Returns a function that lengthens a word or phrase by each word that often follows it with no punctuation between. */
function continuationFinder({ tokens }: Corpus, words: CorpusWord[]): (start: CorpusWord) => Continuation[] {
  const followers = new Tally(words.length);
  return ({ key, count, length, positions }) => {
    const nexts = positions.map((at) => tokens[at + length]);
    for (const next of nexts) if (next >= 0 && next < AFTER_GAP) followers.add(next, 1);
    const frequent = new Map<number, number[]>();
    followers.drain((next, seen) => seen >= MIN_COUNT && frequent.set(next, []));
    nexts.forEach((next, index) => frequent.get(next)?.push(positions[index]));
    return Array.from(frequent, ([next, found]) => {
      const last = words[next];
      const gap = hasUnspacedScript(key) && hasUnspacedScript(last.key) ? '' : ' ';
      const phrase = {
        key: key + gap + last.key,
        count: Math.round((found.length * count) / positions.length),
        length: length + 1,
        positions: Int32Array.from(found),
      };
      return { phrase, last };
    });
  };
}
