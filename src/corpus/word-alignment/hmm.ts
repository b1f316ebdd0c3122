import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import { sentenceCount, type Bitext } from './bitext';
import { JumpChain, LONGEST_SENTENCE } from './jump-chain';
import type { Lattice } from './lexical-model';
import type { TranslationTable } from './translation-table';

/** The possible links of one sentence pair, in the order of their source words. Overwritten by the next pair's. */
export interface Posteriors {
  size: number;
  lengths: Sides<number>;
  /** For each link, where its word on that side stands. */
  positions: Sides<Int32Array>;
  /** For each link, the posterior that its word on that side chooses it. */
  chosenBy: Sides<Float64Array>;
  /** For each link, its pair's number in the table. */
  pairs: Int32Array;
}

/** Both directions of the HMM, over the links that the lexical model left open. */
export class Hmm {
  private readonly chains = bothSides(() => new JumpChain());
  private readonly links: Posteriors = {
    size: 0,
    lengths: { source: 0, target: 0 },
    positions: { source: new Int32Array(LONGEST_SENTENCE ** 2), target: this.chains.source.positions },
    chosenBy: { source: this.chains.source.posteriors, target: new Float64Array(LONGEST_SENTENCE ** 2) },
    pairs: new Int32Array(LONGEST_SENTENCE ** 2),
  };
  /** For each link, its number in the target's chain, which wants them in the order of their target words. */
  private readonly transposed = new Int32Array(LONGEST_SENTENCE ** 2);
  private readonly nextSlots = new Int32Array(LONGEST_SENTENCE + 1);

  constructor(
    private readonly bitext: Bitext,
    private readonly table: TranslationTable,
    private readonly lattice: Lattice,
  ) {}

  /** Counts the links that both directions agree on, and learns the jumps. */
  count(visit?: (sentence: number, links: Posteriors) => void): void {
    const { bitext, table, chains } = this;
    for (let sentence = 0; sentence < sentenceCount(bitext.source); sentence++) {
      const { size, lengths, pairs, chosenBy } = this.posteriors(sentence);
      for (let link = 0; link < size; link++) table.links[pairs[link]] += chosenBy.source[link] * chosenBy.target[link];
      for (const side of SIDES) {
        const { tokens, starts } = bitext[side];
        const [counts, posteriors] = [table.unlinked[side], chains[side].unlinked];
        for (let word = 0; word < lengths[side]; word++) counts[tokens[starts[sentence] + word]] += posteriors[word];
      }
      visit?.(sentence, this.links);
    }
    for (const side of SIDES) chains[side].estimate();
  }

  private posteriors(sentence: number): Posteriors {
    const { links, chains, transposed } = this;
    for (const side of SIDES) {
      const { tokens, starts } = this.bitext[side];
      const length = (links.lengths[side] = starts[sentence + 1] - starts[sentence]);
      const [own, all] = [chains[side].spontaneous, this.table.spontaneous[side]];
      for (let word = 0; word < length; word++) own[word] = all[tokens[starts[sentence] + word]];
    }
    this.gather(sentence);
    this.transpose();
    chains.source.run(links.lengths.source, links.lengths.target);
    chains.target.run(links.lengths.target, links.lengths.source);
    for (let link = 0; link < links.size; link++)
      links.chosenBy.target[link] = chains.target.posteriors[transposed[link]];
    return links;
  }

  private gather(sentence: number): void {
    const { links, lattice } = this;
    const chain = this.chains.source;
    const weights = this.table.weights.source;
    let size = 0;
    for (let word = 0, token = this.bitext.source.starts[sentence]; word < links.lengths.source; word++, token++) {
      for (let open = lattice.starts[token]; open < lattice.ends[token]; open++, size++) {
        links.positions.source[size] = word;
        links.pairs[size] = lattice.pairs[open];
        chain.positions[size] = lattice.positions[open];
        chain.weights[size] = weights[lattice.pairs[open]];
      }
      chain.starts[word + 1] = size;
    }
    links.size = size;
  }

  private transpose(): void {
    const { size, lengths, positions, pairs } = this.links;
    const { nextSlots, transposed } = this;
    const chain = this.chains.target;
    const weights = this.table.weights.target;
    chain.starts.fill(0, 0, lengths.target + 1);
    for (let link = 0; link < size; link++) chain.starts[positions.target[link] + 1]++;
    for (let word = 0; word < lengths.target; word++) chain.starts[word + 1] += nextSlots[word] = chain.starts[word];
    for (let link = 0; link < size; link++) {
      const slot = (transposed[link] = nextSlots[positions.target[link]]++);
      chain.positions[slot] = positions.source[link];
      chain.weights[slot] = weights[pairs[link]];
    }
  }
}
