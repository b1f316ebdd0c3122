import { hasUnspacedScript } from '../../text/tokenize';
import type { Headword } from './occurrences';
import { Tally } from './tally';
import { AFTER_GAP, type Corpus } from './token-stream';

const MIN_COUNT = 8;
const MAX_LENGTH = 3;
/** Normalised pointwise mutual information (Bouma 2009): 0 for words that meet by chance, 1 for words that never part. */
const MIN_ASSOCIATION = 0.4;
/** A word above this share of the text is grammar, and makes fragments such as "of the" instead of headwords. */
const FUNCTION_WORD_SHARE = 0.004;
/** A phrase that is nearly all there is of one of its parts would only double that part's vector. */
const MAX_SHARE_OF_PART = 0.7;

/** Runs of words that keep together far more than chance would have them, most frequent first. */
export function findPhrases(corpus: Corpus, words: Headword[]): Headword[] {
  const { tokens } = corpus;
  const followers = new Tally(words.length);
  const canBePart = words.map(
    ({ key, count }) => count >= MIN_COUNT && count < FUNCTION_WORD_SHARE * tokens.length && !/\p{N}/u.test(key),
  );

  function extend(start: Headword): Headword[] {
    for (const at of start.positions) {
      const next = tokens[at + start.length];
      if (next >= 0 && next < AFTER_GAP && canBePart[next]) followers.add(next, 1);
    }
    const phrases: Headword[] = [];
    followers.drain((next, seen) => {
      const count = Math.round((seen * start.count) / start.positions.length);
      if (count < MIN_COUNT || !keepTogether(count, start.count, words[next].count, tokens.length)) return;
      const positions = start.positions.filter((at) => tokens[at + start.length] === next);
      const gap = hasUnspacedScript(start.key) && hasUnspacedScript(words[next].key) ? '' : ' ';
      phrases.push({ key: start.key + gap + words[next].key, count, length: start.length + 1, positions });
    });
    return phrases;
  }

  let found: Headword[] = [];
  let starts = words.filter((_, word) => canBePart[word]);
  for (let length = 2; length <= MAX_LENGTH; length++) {
    starts = starts.flatMap(extend);
    found = found.concat(starts);
  }
  // Where words are joined with no space, a phrase can spell what is elsewhere one word.
  const taken = new Set(corpus.words);
  return found.filter(({ key }) => !taken.has(key) && taken.add(key)).sort((a, b) => b.count - a.count);
}

function keepTogether(together: number, first: number, second: number, total: number): boolean {
  const association = Math.log((together * total) / (first * second)) / Math.log(total / together);
  return association >= MIN_ASSOCIATION && together <= MAX_SHARE_OF_PART * Math.min(first, second);
}
