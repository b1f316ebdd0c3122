import { joinPairs } from '../../align/mapping';
import { forgettingSchedule } from '../../align/schedules';
import type { Nearest } from '../../compute/nearest';
import { Random } from '../../compute/random';
import type { Candidate, Neighbour } from '../../protocol/alignment';
import type { Retrieval } from '../../protocol/settings';
import { otherSide, type Side, type Sides } from '../../protocol/sides';
import { silentTask, type Task } from '../../protocol/task';
import { Examiner, type Sources } from '../../ranking/examiner';
import { heldOutLessons } from '../../ranking/lessons';
import { reviveNetwork } from '../../ranking/network';
import { proposeBest, type Barred, type Proposing } from '../../ranking/proposer';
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

export interface Question {
  side: Side;
  keys: string[];
  top: number;
  /** For each headword, the words that must not be offered. */
  barred?: Barred;
}

/** For a word that the ranker did not consider. */
export const UNSUPPORTED = { confidence: 0, reasons: [], hub: false };

/** Finds translations under one revision's mapping. Words are keys. */
export class Retriever {
  readonly space: SharedSpace;
  private readonly proposing: Partial<Sides<Promise<Proposing>>> = {};

  constructor(
    private readonly materials: Materials,
    private readonly revision: Revision,
  ) {
    this.space = new SharedSpace(materials.vectors, revision.alignment.mapping);
  }

  /** By the learned ranker, which weighs a few dozen candidates. Where more are wanted, CSLS supplies the rest. */
  async best(question: Question): Promise<Candidate[][]> {
    const { side, keys, top, barred } = question;
    const lists = await proposeBest(await this.prepare(side), keys, top, barred);
    const short = [...keys.keys()].filter((at) => lists[at].length < top);
    const more = await this.nearest({ ...question, keys: short.map((at) => keys[at]) }, 'csls');
    short.forEach((at, query) => {
      const listed = new Set(lists[at].map(({ word }) => word));
      const score = lists[at].at(-1)?.score ?? 0;
      const rest = more[query].filter(({ word }) => !listed.has(word));
      lists[at] = [...lists[at], ...rest.map(({ word }) => ({ ...UNSUPPORTED, word, score }))].slice(0, top);
    });
    return lists;
  }

  /** By the vectors alone. */
  async nearest({ side, keys, top, barred }: Question, retrieval: Exclude<Retrieval, 'best'>): Promise<Neighbour[][]> {
    const { [side]: own, [otherSide(side)]: across } = this.materials.vocabularies;
    const known = keys.filter((key) => own.rowOfKey(key) !== undefined);
    if (known.length === 0) return keys.map(() => []);
    const rows = known.flatMap((key) => own.rowOfKey(key) ?? []);
    const spare = known.reduce((most, key) => Math.max(most, barred?.get(key)?.size ?? 0), 0);
    const found = await this.search(retrieval, side, rows, top + spare);
    const lists = new Map(known.map((key, query) => [key, named(found, query, across.words)]));
    return keys.map((key) => (lists.get(key) ?? []).filter(({ word }) => !barred?.get(key)?.has(word)).slice(0, top));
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
      own: sources.own,
      across: sources.across,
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
    const lessons = await heldOutLessons(sources, teaching, options.seed, task);
    const ranker = await trainRanker(lessons, new Random(options.seed));
    return { ranker, hubs: await findHubs(space, sources.side) };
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
