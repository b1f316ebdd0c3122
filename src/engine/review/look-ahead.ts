import { setTimeout } from 'node:timers/promises';
import { SIDES } from '../../protocol/sides';
import type { Edition } from './edition';
import { frequentHeadwords, PROPOSED_AHEAD, type OpenLists } from './open-lists';
import { QUEUE_POOL } from './queue';

/** Requests come in bursts. Background work resumes this long after the last. */
const QUIET_MS = 100;

/** Computes, between requests, what the next requests will need. */
export class LookAhead {
  /** While a refinement runs, proposals for rarer words would only be thrown away. */
  refining = false;
  private requests = 0;
  private lastRequest = 0;
  private working = false;
  private readonly warmed = new WeakSet<Edition>();
  private readonly extended = new WeakMap<Edition, Set<string>>();

  constructor(
    private readonly lists: OpenLists,
    private readonly current: () => Edition,
  ) {}

  /** Runs a request, ahead of all background work. */
  async serve<Result>(request: () => Promise<Result>): Promise<Result> {
    this.requests++;
    try {
      return await request();
    } finally {
      this.requests--;
      this.lastRequest = performance.now();
      this.resume();
    }
  }

  /** Whatever fails here fails again, and is reported, when it is asked for. */
  async prepare(edition: Edition): Promise<void> {
    if (this.warmed.has(edition)) return;
    this.warmed.add(edition);
    try {
      for (const side of SIDES) await edition.index(side);
      await edition.model?.warmUp();
      for (const side of this.lists.sidesInUse) {
        const keys = [...this.lists.recentRows(side), ...frequentHeadwords(edition, side, QUEUE_POOL)];
        await edition.proposals?.fetch(side, keys, () => this.yieldToRequests());
      }
    } catch (error) {
      console.error(error);
    }
  }

  resume(): void {
    if (this.working) return;
    this.working = true;
    void this.extend()
      .catch(console.error)
      .finally(() => (this.working = false));
  }

  private async extend(): Promise<void> {
    await this.untilQuiet();
    const edition = this.current();
    await this.prepare(edition);
    const done = this.extended.get(edition) ?? new Set();
    this.extended.set(edition, done);
    const goOn = async (): Promise<boolean> =>
      (await this.untilQuiet()) && !this.refining && edition === this.current();
    for (const side of this.lists.sidesInUse) {
      if (done.has(side) || !(await goOn())) continue;
      done.add(side);
      await edition.proposals?.fetch(side, frequentHeadwords(edition, side, PROPOSED_AHEAD), goOn);
      if (this.refining) done.delete(side);
    }
  }

  private async untilQuiet(): Promise<boolean> {
    await setTimeout(1);
    while (this.requests > 0 || performance.now() - this.lastRequest < QUIET_MS) await setTimeout(QUIET_MS / 2);
    return true;
  }

  /** Unlike `untilQuiet`, this cannot be starved. */
  private yieldToRequests(): Promise<boolean> {
    return setTimeout(this.requests > 0 ? QUIET_MS / 2 : 1, true);
  }
}
