import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import { groupPositions, type Bitext, type EncodedText, type Groups } from './bitext';
import type { Clue } from './clues';
import type { WordPairs } from './word-pairs';

const STEM_LETTERS = 5;
/** How many links' worth of trust a word puts in the other words of its stem. */
const STEM_WEIGHT = 20;
/** Links that every word is taken to have with words not yet seen, so that a rare word is sure of nothing. */
const UNSEEN_LINKS = 1;
/** Keeps every word able to translate nothing. */
const LEAST_UNLINKED = 0.01;
const USUAL_UNLINKED_SHARE = 0.2;
/** A pair with less than this share of each of its words' links is dropped. */
const LEAST_SHARE = 1e-3;

interface Stems {
  /** The stem of each word. */
  of: Int32Array;
  words: Groups;
}

/** How likely each word is to translate each other word, in both directions. */
export class TranslationTable implements WordPairs {
  starts: Int32Array;
  targets: Int32Array;
  together: Int32Array;
  /** For each pair, the expected number of links that both directions agree on. */
  links: Float32Array;
  /** For each pair, the weight of the word on that side given the other word, clues included. */
  readonly weights: Sides<Float32Array>;
  /** For each word, the expected number of times that it translates nothing. */
  readonly unlinked: Sides<Float64Array>;
  /** For each word, its probability given that it translates nothing. */
  readonly spontaneous: Sides<Float64Array>;
  private clues?: Float32Array;
  private readonly stems: Sides<Stems>;

  constructor(
    private readonly bitext: Bitext,
    pairs: WordPairs & { guess: Float32Array },
  ) {
    ({ starts: this.starts, targets: this.targets, together: this.together, guess: this.links } = pairs);
    this.weights = bothSides(() => new Float32Array(this.links.length));
    this.unlinked = bothSides((side) => bitext[side].counts.slice());
    this.spontaneous = bothSides((side) => new Float64Array(bitext[side].vocabulary.size));
    this.stems = bothSides((side) => findStems(bitext[side]));
  }

  /** For each word, the sum of its links. */
  totals(): Sides<Float64Array> {
    const { starts, targets, links } = this;
    const { source, target } = bothSides((side) => new Float64Array(this.bitext[side].vocabulary.size));
    for (let word = 0; word < source.length; word++) {
      for (let pair = starts[word]; pair < starts[word + 1]; pair++) {
        source[word] += links[pair];
        target[targets[pair]] += links[pair];
      }
    }
    return { source, target };
  }

  /** Drops the pairs that matter to neither of their words. This renumbers the pairs. */
  prune(): void {
    const { starts, targets, together, links, clues } = this;
    const totals = this.totals();
    let size = 0;
    for (let word = 0, pair = 0; word < totals.source.length; word++) {
      for (; pair < starts[word + 1]; pair++) {
        if (links[pair] < LEAST_SHARE * Math.min(totals.source[word], totals.target[targets[pair]])) continue;
        if (clues) clues[size] = clues[pair];
        targets[size] = targets[pair];
        together[size] = together[pair];
        links[size++] = links[pair];
      }
      starts[word + 1] = size;
    }
    this.targets = targets.subarray(0, size);
    this.together = together.subarray(0, size);
    this.links = links.subarray(0, size);
  }

  consult(clue: Clue): void {
    const { starts, targets } = this;
    this.clues = new Float32Array(targets.length);
    for (let word = 0; word + 1 < starts.length; word++)
      for (let pair = starts[word]; pair < starts[word + 1]; pair++) this.clues[pair] = clue(word, targets[pair]);
  }

  /** Turns the counts into weights, and clears them for the next pass. */
  estimate(): void {
    this.estimateWeights();
    this.links.fill(0);
    for (const side of SIDES) {
      const unlinked = this.unlinked[side];
      const counted = unlinked.reduce((sum, count) => sum + count + LEAST_UNLINKED, 0);
      // In a very literal translation the few unlinked words would otherwise draw ever more of their uses away from links.
      const total = Math.max(counted, USUAL_UNLINKED_SHARE * this.bitext[side].tokens.length);
      unlinked.forEach((count, word) => (this.spontaneous[side][word] = (count + LEAST_UNLINKED) / total));
      unlinked.fill(0);
    }
  }

  /** A word's own links, smoothed towards those of all the words that share its stem. */
  private estimateWeights(): void {
    const { starts, targets, links, clues, stems } = this;
    const { source: toSource, target: toTarget } = this.weights;
    const totals = this.totals();
    const { source, target } = bothSides((side) => smoothing(totals[side], this.bitext[side].counts, stems[side]));
    const { starts: families, members } = stems.source.words;
    const targetStems = stems.target.of;
    const stemLinks = new Float64Array(targetStems.length);
    for (let stem = 0; stem + 1 < families.length; stem++) {
      const family = members.subarray(families[stem], families[stem + 1]);
      for (const word of family)
        for (let pair = starts[word]; pair < starts[word + 1]; pair++)
          stemLinks[targetStems[targets[pair]]] += links[pair];
      for (const word of family) {
        for (let pair = starts[word]; pair < starts[word + 1]; pair++) {
          const partner = targets[pair];
          const shared = stemLinks[targetStems[partner]];
          const clue = clues ? clues[pair] : 1;
          toTarget[pair] =
            clue * (links[pair] * source.own[word] + shared * source.borrowed[word] * target.share[partner]);
          toSource[pair] =
            clue * (links[pair] * target.own[partner] + shared * target.borrowed[partner] * source.share[word]);
        }
      }
      for (const word of family)
        for (let pair = starts[word]; pair < starts[word + 1]; pair++) stemLinks[targetStems[targets[pair]]] = 0;
    }
  }
}

/** For each word: what one of its own links weighs, what one of its stem's weighs, and its share of the stem's uses. */
function smoothing(totals: Float64Array, counts: Float64Array, stems: Stems) {
  const stemTotals = new Float64Array(totals.length);
  const stemCounts = new Float64Array(totals.length);
  stems.of.forEach((stem, word) => {
    stemTotals[stem] += totals[word];
    stemCounts[stem] += counts[word];
  });
  const own = totals.map((total) => 1 / (total + STEM_WEIGHT));
  return {
    own,
    borrowed: own.map((weight, word) => (weight * STEM_WEIGHT) / (stemTotals[stems.of[word]] + UNSEEN_LINKS)),
    share: counts.map((count, word) => count / stemCounts[stems.of[word]]),
  };
}

/** Words that begin alike, whatever their marks, are taken for forms of one word. */
function findStems({ vocabulary: { words, language } }: EncodedText): Stems {
  const ids = new Map<string, number>();
  const of = Int32Array.from(words, (word) => {
    const stem = language.foldMarks(word).slice(0, STEM_LETTERS);
    if (!ids.has(stem)) ids.set(stem, ids.size);
    return ids.get(stem) ?? 0;
  });
  return { of, words: groupPositions(of, ids.size) };
}
