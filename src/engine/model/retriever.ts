import { joinPairs } from '../../align/mapping';
import { forgettingSchedule } from '../../align/schedules';
import type { Nearest } from '../../compute/nearest';
import { Random } from '../../compute/random';
import type { Candidate, Neighbour } from '../../protocol/alignment';
import type { Retrieval } from '../../protocol/settings';
import { bothSides, otherSide, type Side, type Sides } from '../../protocol/sides';
import { silentTask, type Task } from '../../protocol/task';
import { Examiner, type Sources } from '../../ranking/examiner';
import { heldOutLessons } from '../../ranking/lessons';
import { reviveNetwork } from '../../ranking/network';
import { proposeBest, type Proposing } from '../../ranking/proposer';
import { trainRanker } from '../../ranking/training';
import { findHubs } from '../../retrieval/hubs';
import { invertedSoftmax } from '../../retrieval/inverted-softmax';
import { SharedSpace } from '../../retrieval/shared-space';
import { hasRulings, supervisionOf, type Guidance } from './guidance';
import type { Alignment } from './learning';
import type { Materials } from './materials';

/** A mapping, and what it came from. */
export interface Revision {
  name: string;
  alignment: Alignment;
  guidance: Guidance;
}

type Trained = Pick<Proposing, 'ranker' | 'hubs'>;

/** Finds translations under one revision's mapping, and never a rejected one. Words are keys. */
export class Retriever {
  readonly space: SharedSpace;
  private readonly rejected: Sides<Map<string, Set<string>>>;
  private readonly proposing: Partial<Sides<Promise<Proposing>>> = {};

  constructor(
    private readonly materials: Materials,
    private readonly revision: Revision,
  ) {
    this.space = new SharedSpace(materials.vectors, revision.alignment.mapping);
    this.rejected = bothSides((side) => {
      const byHeadword = new Map<string, Set<string>>();
      for (const pair of revision.guidance.rejected) {
        byHeadword.set(pair[side], (byHeadword.get(pair[side]) ?? new Set<string>()).add(pair[otherSide(side)]));
      }
      return byHeadword;
    });
  }

  /** By the learned ranker. */
  async best(side: Side, keys: string[], top: number): Promise<Candidate[][]> {
    return proposeBest(await this.prepare(side), keys, top);
  }

  /** By the vectors alone. */
  async nearest(
    side: Side,
    keys: string[],
    top: number,
    retrieval: Exclude<Retrieval, 'best'>,
  ): Promise<Neighbour[][]> {
    const { [side]: own, [otherSide(side)]: across } = this.materials.vocabularies;
    const known = keys.filter((key) => own.rowOfKey(key) !== undefined);
    if (known.length === 0) return keys.map(() => []);
    const spare = known.reduce((most, key) => Math.max(most, this.rejected[side].get(key)?.size ?? 0), 0);
    const found = await this.search(
      retrieval,
      side,
      known.flatMap((key) => own.rowOfKey(key) ?? []),
      top + spare,
    );
    const lists = new Map(known.map((key, query) => [key, named(found, query, across.words)]));
    return keys.map((key) =>
      (lists.get(key) ?? []).filter(({ word }) => !this.isRejected(side, key, word)).slice(0, top),
    );
  }

  /** The ranker for the headwords of `side`, trained on first need and then kept in the cache. */
  prepare(side: Side, task: Task = silentTask): Promise<Proposing> {
    return (this.proposing[side] ??= this.load(side, task));
  }

  private async load(side: Side, task: Task): Promise<Proposing> {
    const { project, pools, parallel } = this.materials;
    const { name, alignment, guidance } = this.revision;
    const sources = {
      side,
      own: pools[side],
      across: pools[otherSide(side)],
      parallel,
      spelling: project.settings.options.spelling,
    };
    const { ranker, hubs } = await project.cache.remember(`ranker-${side}`, name, () => this.train(sources, task));
    const { seeds } = supervisionOf(this.materials, guidance);
    return {
      examiner: new Examiner(sources, this.space, {
        anchors: guidance.anchors,
        induced: joinPairs(seeds, alignment.induced),
      }),
      ranker: { ...ranker, network: reviveNetwork(ranker.network) },
      hubs,
      across: sources.across,
      isRejected: (headword, word) => this.isRejected(side, headword, word),
    };
  }

  private async train(sources: Sources, task: Task): Promise<Trained> {
    const { space, materials } = this;
    const { alignment, guidance } = this.revision;
    const { options } = materials.project.settings;
    const ignoresAnchors = options.method === 'adversarial' && options.rounds === 0 && !hasRulings(guidance);
    const teaching = {
      space,
      supervision: supervisionOf(materials, guidance),
      induced: alignment.induced,
      relearning: ignoresAnchors ? undefined : forgettingSchedule(alignment.approach, space.vectors),
      answers: guidance.anchors,
      rejections: guidance.rejected,
      reviewed: [...guidance.accepted, ...guidance.rejected],
    };
    const random = new Random(options.seed);
    const ranker = await trainRanker(await heldOutLessons(sources, teaching, random, task), random);
    return { ranker, hubs: await findHubs(space, sources.side) };
  }

  private isRejected(side: Side, headword: string, word: string): boolean {
    return this.rejected[side].get(headword)?.has(word) ?? false;
  }

  private search(retrieval: Exclude<Retrieval, 'best'>, side: Side, rows: number[], k: number): Promise<Nearest> {
    if (retrieval === 'isf') return invertedSoftmax(this.space, side, rows, k);
    return retrieval === 'nn' ? this.space.cosine(side, rows, k) : this.space.csls(side, rows, k);
  }
}

export function named(nearest: Nearest, query: number, words: readonly string[]): Neighbour[] {
  const scores = nearest.scoresOf(query);
  return Array.from(nearest.rowsOf(query), (row, at) => ({ word: words[row], score: scores[at] }));
}
