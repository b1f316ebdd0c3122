import { pairTest } from '../../align/mapping';
import type { Learned } from '../../align/self-learning';
import type { Nearest } from '../../compute/nearest';
import type { AlignmentSummary, Candidate, Neighbourhood } from '../../protocol/alignment';
import type { Retrieval } from '../../protocol/settings';
import { bothSides, otherSide, SIDES, type Pair, type Side, type Sides } from '../../protocol/sides';
import { invertedSoftmax } from '../../retrieval/inverted-softmax';
import { SharedSpace } from '../../retrieval/shared-space';
import type { Vocabulary } from '../../text/vocabulary';
import type { Materials } from './materials';
import { neighbourhoodOf } from './neighbourhood';
import type { Guidance } from './refinement';

/** One revision, as it is stored. */
export interface ModelState {
  learned: Learned;
  guidance: Guidance;
  summary: AlignmentSummary;
  proposals: Map<string, Candidate[]>;
}

export interface ProposalOptions {
  top: number;
  retrieval?: Retrieval;
}

/** One revision of a project's alignment, ready to be asked. Words go in and come out as keys. */
export class Model {
  readonly summary: AlignmentSummary;
  /** The words that have vectors. */
  readonly vocabularies: Sides<Vocabulary>;
  readonly counts: Sides<Float64Array | undefined>;
  /** The pairs of the anchor files. */
  readonly anchorList: Pair[];
  /** All the pairs that supervised this revision. */
  readonly anchors: Pair[];
  /** The proposals for the most frequent source words, which are stored. */
  readonly proposals: ReadonlyMap<string, Candidate[]>;
  readonly space: SharedSpace;

  constructor(
    private readonly materials: Materials,
    private readonly state: ModelState,
  ) {
    this.summary = state.summary;
    this.vocabularies = materials.vocabularies;
    this.counts = bothSides((side) => materials.words[side].counts);
    this.anchorList = materials.anchorList;
    this.anchors = state.guidance.anchors;
    this.proposals = state.proposals;
    this.space = new SharedSpace(materials.vectors, state.learned.mapping);
  }

  /** Does now, in short steps, what the first question would otherwise wait for. */
  async warmUp(): Promise<void> {
    for (const side of SIDES) await this.propose(side, this.vocabularies[side].words.slice(-1), { top: 1 });
  }

  /** For each headword its candidates, best first, without rejected pairs. A failed alignment has none. */
  async propose(side: Side, keys: string[], options: ProposalOptions): Promise<Candidate[][]> {
    return this.summary.health === 'failed' ? keys.map(() => []) : this.rank(side, keys, options);
  }

  /** The same whatever the health, so that a failed alignment can be scored. */
  async rank(side: Side, keys: string[], { top, retrieval = 'best' }: ProposalOptions): Promise<Candidate[][]> {
    const rejected = pairTest(this.materials.rowsOf(this.state.guidance.rejected));
    const rows = keys.flatMap((key) => this.vocabularies[side].rowOfKey(key) ?? []);
    const nearest = await this.search(retrieval, side, rows, top + Math.min(20, this.state.guidance.rejected.length));
    let query = 0;
    return keys.map((key) => {
      if (this.vocabularies[side].rowOfKey(key) === undefined) return [];
      const [own, scores] = [rows[query], nearest.scoresOf(query)];
      return Array.from(nearest.rowsOf(query++), (row, at) => ({ row, score: scores[at] }))
        .filter(({ row }) => !(side === 'source' ? rejected(own, row) : rejected(row, own)))
        .slice(0, top)
        .map(({ row, score }) => ({
          word: this.vocabularies[otherSide(side)].words[row],
          score,
          confidence: 1 / (1 + Math.exp(2 - 10 * score)),
          reasons: [],
          hub: false,
        }));
    });
  }

  async neighbourhood(side: Side, key: string): Promise<Neighbourhood | undefined> {
    const row = this.vocabularies[side].rowOfKey(key);
    if (row === undefined || this.summary.health === 'failed') return undefined;
    return neighbourhoodOf(this.space, this.vocabularies, side, row);
  }

  private search(retrieval: Retrieval, side: Side, rows: number[], k: number): Promise<Nearest> {
    if (retrieval === 'isf') return invertedSoftmax(this.space, side, rows, k);
    return retrieval === 'nn' ? this.space.cosine(side, rows, k) : this.space.csls(side, rows, k);
  }
}
