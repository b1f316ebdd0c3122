import { bothSides, type Sides } from '../../protocol/sides';
import { labelsOf, withRoom, type Bitext, type EncodedText, type Groups } from './bitext';
import type { TranslationTable } from './translation-table';

/** The prior odds that a word translates nothing. */
const UNLINKED_ODDS = 0.1;
/** Links that are less likely than this in both directions are hidden from the HMM. */
const LEAST_POSTERIOR = 0.01;
const PLACES = 256;

/** The links worth weighing. Those of source token `n` run from `starts[n]` up to `ends[n]`. */
export interface Lattice {
  starts: Int32Array;
  ends: Int32Array;
  /** The target word's position in its sentence. */
  positions: Int32Array;
  /** The pair's number in the table. */
  pairs: Int32Array;
}

/**
 * Each word picks its translation on its own, with a prior for the diagonal (Dyer et al. 2013). The passes go word by
 * word, not sentence by sentence: one word's weights then fit in the processor's cache, and need no hash table.
 */
export class LexicalModel {
  private readonly sentenceOf: Int32Array;
  /** Where each token stands in its sentence, from 0 up to `PLACES`. */
  private readonly places: Sides<Uint8Array>;
  /** For each token, one over the sum of the weights of all its explanations. */
  private readonly scales: Sides<Float32Array>;
  /** The weights of the source word at hand, by target word. */
  private readonly row: Sides<Float32Array>;
  private readonly prior = new Float32Array(2 * PLACES);

  constructor(
    private readonly bitext: Bitext,
    private readonly occurrences: Groups,
    private readonly table: TranslationTable,
  ) {
    this.sentenceOf = labelsOf(bitext.source.starts);
    this.places = bothSides((side) => placesOf(bitext[side]));
    this.scales = bothSides((side) => new Float32Array(bitext[side].tokens.length));
    this.row = bothSides(() => new Float32Array(bitext.target.vocabulary.size));
  }

  /** Counts the links that both directions agree on (Liang et al. 2006). At `tension` 0, position plays no part. */
  count(tension: number): void {
    this.normalize(tension);
    const { prior, sentenceOf, places, row } = this;
    const { starts, targets, links } = this.table;
    const { tokens, starts: sentences } = this.bitext.target;
    const sums = new Float64Array(this.bitext.target.vocabulary.size);
    // The geometric mean of the two posteriors: their product would settle on a rare word's translation too early.
    const { source: sourceRoots, target: targetRoots } = bothSides((side) => this.scales[side].map(Math.sqrt));
    const targetPlaces = places.target;
    this.eachWord((word, uses) => {
      for (let pair = starts[word]; pair < starts[word + 1]; pair++) sums[targets[pair]] = 0;
      for (let use = 0; use < uses.length; use++) {
        const token = uses[use];
        const offset = PLACES - places.source[token];
        const root = sourceRoots[token];
        for (let other = sentences[sentenceOf[token]], end = sentences[sentenceOf[token] + 1]; other < end; other++)
          sums[tokens[other]] += prior[offset + targetPlaces[other]] * root * targetRoots[other];
      }
      for (let pair = starts[word]; pair < starts[word + 1]; pair++)
        links[pair] = sums[targets[pair]] * Math.sqrt(row.source[targets[pair]] * row.target[targets[pair]]);
    });
  }

  lattice(tension: number): Lattice {
    this.normalize(tension);
    const { table, prior, sentenceOf, places, scales, row } = this;
    const { tokens, starts: sentences } = this.bitext.target;
    const starts = new Int32Array(sentenceOf.length);
    const ends = new Int32Array(sentenceOf.length);
    const pairOf = new Int32Array(this.bitext.target.vocabulary.size);
    let positions = new Int32Array(4 * sentenceOf.length);
    let pairs = new Int32Array(positions.length);
    let size = 0;
    this.eachWord((word, uses) => {
      for (let pair = table.starts[word]; pair < table.starts[word + 1]; pair++) pairOf[table.targets[pair]] = pair;
      for (const token of uses) {
        const first = sentences[sentenceOf[token]];
        const end = sentences[sentenceOf[token] + 1];
        positions = withRoom(positions, size + end - first);
        pairs = withRoom(pairs, size + end - first);
        starts[token] = size;
        for (let other = first; other < end; other++) {
          const partner = tokens[other];
          const likeliest = Math.max(
            row.source[partner] * scales.source[token],
            row.target[partner] * scales.target[other],
          );
          if (likeliest * prior[PLACES - places.source[token] + places.target[other]] < LEAST_POSTERIOR) continue;
          positions[size] = other - first;
          pairs[size++] = pairOf[partner];
        }
        ends[token] = size;
      }
    });
    return { starts, ends, positions, pairs };
  }

  /** Finds each token's scale, and counts how often each word translates nothing. */
  private normalize(tension: number): void {
    const { bitext, table, prior, sentenceOf, places, scales } = this;
    const meanPrior = tension === 0 ? 1 : (2 * (tension - 1 + Math.exp(-tension))) / tension ** 2;
    for (let i = 0; i < prior.length; i++) prior[i] = Math.exp(-tension * Math.abs(i / PLACES - 1)) / meanPrior;
    const { tokens, starts: sentences } = bitext.target;
    const { source: toSource, target: toTarget } = this.row;
    const [targetPlaces, targetSums] = [places.target, scales.target.fill(0)];
    this.eachWord((_, uses) => {
      for (let use = 0; use < uses.length; use++) {
        const token = uses[use];
        const offset = PLACES - places.source[token];
        let sum = 0;
        for (let other = sentences[sentenceOf[token]], end = sentences[sentenceOf[token] + 1]; other < end; other++) {
          const near = prior[offset + targetPlaces[other]];
          sum += near * toSource[tokens[other]];
          targetSums[other] += near * toTarget[tokens[other]];
        }
        scales.source[token] = sum;
      }
    });
    addUnlinked(bitext.source, bitext.target, scales.source, table.spontaneous.source, table.unlinked.source);
    addUnlinked(bitext.target, bitext.source, scales.target, table.spontaneous.target, table.unlinked.target);
  }

  /** Visits each source word and its tokens, with its weights laid out in `row`. */
  private eachWord(visit: (word: number, uses: Int32Array) => void): void {
    const { starts, targets, weights } = this.table;
    const { occurrences, row } = this;
    for (let word = 0; word + 1 < starts.length; word++) {
      for (let pair = starts[word]; pair < starts[word + 1]; pair++) {
        row.source[targets[pair]] = weights.source[pair];
        row.target[targets[pair]] = weights.target[pair];
      }
      visit(word, occurrences.members.subarray(occurrences.starts[word], occurrences.starts[word + 1]));
      for (let pair = starts[word]; pair < starts[word + 1]; pair++)
        row.source[targets[pair]] = row.target[targets[pair]] = 0;
    }
  }
}

/** Turns each token's sum over the other side's words into its scale. */
function addUnlinked(
  own: EncodedText,
  other: EncodedText,
  sums: Float32Array,
  spontaneous: Float64Array,
  unlinked: Float64Array,
): void {
  const { tokens, starts } = own;
  unlinked.fill(0);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    const odds = UNLINKED_ODDS * Math.max(1, other.starts[sentence + 1] - other.starts[sentence]);
    for (let token = starts[sentence]; token < starts[sentence + 1]; token++) {
      const weight = odds * spontaneous[tokens[token]];
      sums[token] = 1 / (sums[token] + weight);
      unlinked[tokens[token]] += weight * sums[token];
    }
  }
}

function placesOf({ tokens, starts }: EncodedText): Uint8Array {
  const places = new Uint8Array(tokens.length);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    const length = starts[sentence + 1] - starts[sentence];
    for (let i = 0; i < length; i++) places[starts[sentence] + i] = (PLACES * (i + 0.5)) / length;
  }
  return places;
}
