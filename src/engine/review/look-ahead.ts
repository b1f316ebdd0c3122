import { setTimeout } from 'node:timers/promises';
import { givingWayTo } from '../../compute/courtesy';
import { PROPOSED_AHEAD } from '../../protocol/review';
import { bothSides, SIDES, type Side } from '../../protocol/sides';
import type { Edition } from './edition';
import { frequentHeadwords, type OpenLists } from './open-lists';
import { within } from './proposals';
import { QUEUE_POOL } from './queue';

/** Requests come in bursts. Background work resumes this long after the last. */
const QUIET_MS = 100;
/** How long a new revision is held back for the proposals that rank the queue. */
const PREPARATION_MS = 2000;
/**
 * While a reviewer works, each revision is soon replaced, and proposing far ahead for each would keep a laptop's fan
 * running all day. So it gets a short spurt, and the rest once it has lasted.
 */
const SPURT_MS = 5000;
const LASTING_MS = 2 * 60_000;

/** Computes, between requests, what the next requests will need. */
export class LookAhead {
  private readonly requests = new Set<Promise<unknown>>();
  private lastRequest = 0;
  private pauses = 0;
  private lastRead = 0;
  private readonly prepared = new WeakSet<Edition>();
  private readonly extended = bothSides(() => new WeakSet<Edition>());

  constructor(
    private readonly lists: OpenLists,
    private readonly current: () => Edition,
  ) {}

  /** Runs a request, ahead of all background work. */
  async serve<Result>(request: () => Promise<Result>): Promise<Result> {
    const answer = request();
    this.requests.add(answer);
    try {
      return await answer;
    } finally {
      this.requests.delete(answer);
      this.lastRequest = performance.now();
      this.start();
    }
  }

  /** While a headword is being read, finds the nearest words of the one below it. */
  readAhead(side: Side, key: string): void {
    const below = this.lists.rowAfter(side, key);
    if (below === undefined) return;
    const read = ++this.lastRead;
    this.untilQuiet()
      .then(() => (read === this.lastRead ? this.current().neighbourhood(side, below) : undefined))
      .catch(console.error);
  }

  /** Leaves the processor to `work`. */
  async pauseFor<Result>(work: () => Promise<Result>): Promise<Result> {
    this.pauses++;
    try {
      return await work();
    } finally {
      this.pauses--;
      this.start();
    }
  }

  /** For an edition that is not served yet. Whatever fails here fails again, and is reported, when it is asked for. */
  async prepare(edition: Edition): Promise<void> {
    this.prepared.add(edition);
    await givingWayTo(
      () => Promise.allSettled(this.requests),
      async () => {
        await this.warmUp(edition);
        await this.proposeForQueue(edition);
      },
    ).catch(console.error);
  }

  private async proposeForQueue(edition: Edition): Promise<void> {
    const pause = within(PREPARATION_MS);
    for (const side of this.lists.sidesInUse) {
      const keys = [...this.lists.recentRows(side), ...frequentHeadwords(edition, side, QUEUE_POOL)];
      await edition.proposals?.fetch(side, keys, pause);
    }
  }

  private async warmUp(edition: Edition): Promise<void> {
    for (const side of SIDES) await edition.index(side);
    await edition.model?.warmUp();
  }

  private start(): void {
    const edition = this.current();
    if (!this.prepared.has(edition)) {
      this.prepared.add(edition);
      this.untilQuiet()
        .then(() => this.warmUp(edition))
        .catch(console.error);
    }
    for (const side of this.lists.sidesInUse) {
      if (this.extended[side].has(edition)) continue;
      this.extended[side].add(edition);
      this.extend(edition, side).catch(console.error);
    }
  }

  private async extend(edition: Edition, side: Side): Promise<void> {
    const began = performance.now();
    await edition.proposals?.fetch(side, frequentHeadwords(edition, side, PROPOSED_AHEAD), async () => {
      const isResting = (age = performance.now() - began): boolean => age > SPURT_MS && age < LASTING_MS;
      const isQueueRanked = (edition.proposals?.known[side].size ?? 0) >= QUEUE_POOL / 2;
      while (edition === this.current() && (this.pauses > 0 || (isQueueRanked && isResting())))
        await setTimeout(QUIET_MS);
      await this.untilQuiet();
      return edition === this.current();
    });
  }

  private async untilQuiet(): Promise<void> {
    await setTimeout(1);
    while (this.requests.size > 0 || performance.now() - this.lastRequest < QUIET_MS) await setTimeout(QUIET_MS / 2);
  }
}
