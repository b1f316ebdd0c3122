import { getOrAdd } from '../../compute/maps';
import { bothSides, type Side, type Sides } from '../../protocol/sides';
import { wordsOf, type Bitext } from '../word-alignment/bitext';
import { LONGEST_SENTENCE } from '../word-alignment/jump-chain';
import type { MiningDictionary } from './dictionary';

/** How often a word whose translations are known has one of them in the translated sentence. */
const FAITHFULNESS = 0.95;
/** How strongly a word is expected near its own place in the other sentence. */
const TENSION = 4;
/** The weight of the very same place. */
const PEAK = 2;
/** Even a word that nothing is known about speaks a little against a pair. */
const LEAST_KNOWN = 0.1;
/** Added to each word's count, since a text understates how common its rarest words are. */
const EXTRA_USES = 5;

interface Translation {
  position: number;
  probability: number;
}

/** Says how much likelier the words of two sentences are as translations of each other than by chance. */
export class WordScorer {
  /** For each source word, the mean of its probabilities in the two directions, by target word. */
  private readonly pairs: Map<number, number>[];
  /** For each word, the probability that it comes from no word of the other sentence. */
  private readonly unexplained: Sides<Float64Array>;
  private readonly sums = bothSides(() => new Float64Array(LONGEST_SENTENCE));

  constructor(
    private readonly texts: Bitext,
    dictionary: MiningDictionary,
  ) {
    this.pairs = dictionary.source.map(
      (translations) => new Map(Array.from(translations, ([target, share]) => [target, share / 2])),
    );
    dictionary.target.forEach((translations, target) => {
      for (const [source, share] of translations)
        this.pairs[source].set(target, (this.pairs[source].get(target) ?? 0) + share / 2);
    });
    this.unexplained = bothSides((side) =>
      Float64Array.from(dictionary[side], (translations) => {
        const known = [...translations.values()].reduce((sum, share) => sum + share, 0);
        return 1 - FAITHFULNESS * Math.max(known, LEAST_KNOWN);
      }),
    );
  }

  /** A function from a target sentence to the mean log likelihood ratio of a word. */
  against(sentence: number): (target: number) => number {
    const { source, target } = this.texts;
    const words = wordsOf(source, sentence);
    const expected = new Map<number, Translation[]>();
    words.forEach((word, position) => {
      for (const [translation, probability] of this.pairs[word])
        getOrAdd(expected, translation, () => []).push({ position, probability });
    });
    const { sums } = this;
    return (other) => {
      const others = wordsOf(target, other);
      sums.source.fill(0, 0, words.length);
      sums.target.fill(0, 0, others.length);
      for (let j = 0; j < others.length; j++) {
        for (const { position, probability } of expected.get(others[j]) ?? []) {
          const near =
            PEAK * Math.exp(-TENSION * Math.abs((position + 0.5) / words.length - (j + 0.5) / others.length));
          sums.source[position] += (near * probability) / others.length;
          sums.target[j] += (near * probability) / words.length;
        }
      }
      return (this.meanRatio('source', words) + this.meanRatio('target', others)) / 2;
    };
  }

  private meanRatio(side: Side, words: Int32Array): number {
    const { counts, tokens } = this.texts[side];
    const [sums, unexplained] = [this.sums[side], this.unexplained[side]];
    let ratio = 0;
    for (let i = 0; i < words.length; i++)
      ratio += Math.log(
        unexplained[words[i]] + (FAITHFULNESS * sums[i] * tokens.length) / (counts[words[i]] + EXTRA_USES),
      );
    return ratio / words.length;
  }
}
