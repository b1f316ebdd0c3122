import { labelsOf, withRoom, type Bitext, type EncodedText, type Groups } from './bitext';

/** The pairs of words that may translate each other. Those of source word `n` run from `starts[n]` to `starts[n + 1]`. */
export interface WordPairs {
  starts: Int32Array;
  targets: Int32Array;
  /** How many sentence pairs hold both words. */
  together: Int32Array;
}

/** How many sentences hold each word. */
export function sentenceFrequencies({ vocabulary, tokens, starts }: EncodedText): Int32Array {
  const frequencies = new Int32Array(vocabulary.size);
  const lastSeen = new Int32Array(vocabulary.size).fill(-1);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      if (lastSeen[tokens[token]] !== sentence) frequencies[tokens[token]]++;
      lastSeen[tokens[token]] = sentence;
    }
  }
  return frequencies;
}

export function dice(together: number, first: number, second: number): number {
  return (2 * together) / (first + second);
}

/** The pairs that meet in some sentence pair, with a first guess at how often each is linked. */
export function findWordPairs({ source, target }: Bitext, occurrences: Groups): WordPairs & { guess: Float32Array } {
  const sourceFrequencies = sentenceFrequencies(source);
  const targetFrequencies = sentenceFrequencies(target);
  const sentenceOf = labelsOf(source.starts);
  const starts = new Int32Array(source.vocabulary.size + 1);
  let targets = new Int32Array(1024);
  let together = new Int32Array(1024);
  const met = new Int32Array(target.vocabulary.size);
  const lastVisit = new Int32Array(target.vocabulary.size).fill(-1);
  let size = 0;
  for (let word = 0; word < source.vocabulary.size; word++) {
    targets = withRoom(targets, size + met.length);
    together = withRoom(together, size + met.length);
    let previous = -1;
    for (let visit = occurrences.starts[word]; visit < occurrences.starts[word + 1]; visit++) {
      const sentence = sentenceOf[occurrences.members[visit]];
      if (sentence === previous) continue;
      previous = sentence;
      for (let token = target.starts[sentence], end = target.starts[sentence + 1]; token < end; token++) {
        const partner = target.tokens[token];
        if (lastVisit[partner] === visit) continue;
        lastVisit[partner] = visit;
        if (met[partner]++ === 0) targets[size++] = partner;
      }
    }
    for (let pair = starts[word]; pair < size; pair++) {
      together[pair] = met[targets[pair]];
      met[targets[pair]] = 0;
    }
    starts[word + 1] = size;
  }
  const guess = new Float32Array(size);
  for (let word = 0; word < source.vocabulary.size; word++)
    for (let pair = starts[word]; pair < starts[word + 1]; pair++)
      guess[pair] =
        together[pair] * Math.sqrt(dice(together[pair], sourceFrequencies[word], targetFrequencies[targets[pair]]));
  return { starts, targets: targets.subarray(0, size), together: together.subarray(0, size), guess };
}
