import { keyOf } from '../../project/cache';
import type { AlignmentSummary, Candidate, Neighbour, Neighbourhood } from '../../protocol/alignment';
import type { Retrieval } from '../../protocol/settings';
import { bothSides, SIDES, type Pair, type Side, type Sides } from '../../protocol/sides';
import { proposeBest, type Barred } from '../../ranking/proposer';
import { SLOTS } from '../../ranking/slate';
import type { SharedSpace } from '../../retrieval/shared-space';
import type { Vocabulary } from '../../text/vocabulary';
import { rejectionsOf } from './guidance';
import type { Materials } from './materials';
import { neighbourhoodOf } from './neighbourhood';
import { UNSUPPORTED, type Retriever, type Revision } from './retriever';

/** One revision, as it is stored. */
export interface ModelState {
  /** Names the inputs and options. */
  base: string;
  revision: Revision;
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
  private readonly rejected: Sides<Barred>;

  constructor(
    readonly materials: Materials,
    private readonly retriever: Retriever,
    readonly state: ModelState,
  ) {
    const { revision, summary, proposals } = state;
    this.summary = summary;
    this.vocabularies = materials.vocabularies;
    this.counts = bothSides((side) => materials.words[side].counts);
    this.anchorList = materials.anchorList;
    this.anchors = revision.guidance.anchors;
    this.proposals = proposals;
    this.space = retriever.space;
    this.rejected = bothSides((side) => rejectionsOf(revision.guidance, side));
  }

  /** Does now, in short steps, what the first question would otherwise wait for. */
  async warmUp(): Promise<void> {
    for (const side of SIDES) {
      const rarest = this.vocabularies[side].words.slice(-1);
      await this.propose(side, rarest, { top: 1 });
      await this.neighbourhood(side, rarest[0]);
    }
  }

  /** Keeps in the cache what was derived from this revision and from `subject`. */
  remember<Value>(name: string, subject: unknown, compute: () => Promise<Value>): Promise<Value> {
    return this.materials.project.cache.remember(name, keyOf(this.summary.revision, subject), compute);
  }

  /** For each headword its candidates, best first, without rejected pairs. A failed alignment has none. */
  async propose(side: Side, keys: string[], { top, retrieval = 'best' }: ProposalOptions): Promise<Candidate[][]> {
    if (this.summary.health === 'failed') return keys.map(() => []);
    const question = { side, keys, top, barred: this.rejected[side] };
    if (retrieval === 'best') return this.retriever.best(question);
    const considered = await proposeBest(await this.retriever.prepare(side), keys, SLOTS, question.barred);
    const nearest = await this.retriever.nearest(question, retrieval);
    return nearest.map((list, at) =>
      list.map((neighbour) => ({
        ...(considered[at].find(({ word }) => word === neighbour.word) ?? UNSUPPORTED),
        ...neighbour,
      })),
    );
  }

  /**
   * For scoring: whatever the health, and with a confidence only where that costs nothing more. Rejected pairs stay in,
   * since taking a test word's wrong answers away would flatter the score.
   */
  rank(
    side: Side,
    keys: string[],
    { top, retrieval = 'best' }: ProposalOptions,
  ): Promise<(Neighbour & Partial<Candidate>)[][]> {
    const question = { side, keys, top };
    return retrieval === 'best' ? this.retriever.best(question) : this.retriever.nearest(question, retrieval);
  }

  async neighbourhood(side: Side, key: string): Promise<Neighbourhood | undefined> {
    const row = this.vocabularies[side].rowOfKey(key);
    if (row === undefined || this.summary.health === 'failed') return undefined;
    return neighbourhoodOf(this.space, this.vocabularies, side, row);
  }
}
