import { setImmediate } from 'node:timers/promises';
import type { Candidate } from '../../protocol/alignment';
import type { Side, Sides } from '../../protocol/sides';
import type { Model } from '../model/model';
import { STORED_CANDIDATES } from '../model/store';

/** A batch cannot be cut short, so it is sized to take about this long. Larger ones cost less for each word. */
const BATCH_MS = { usual: 50, hurried: 20 };
const BATCH_SIZE = { least: 4, most: 512 };

type Pace = keyof typeof BATCH_MS;

/** Comes before each batch, and stops the work by giving false. */
export type Pause = () => Promise<boolean>;

/** Starts no batch after that time. */
export function within(milliseconds: number): Pause {
  const end = performance.now() + milliseconds;
  return () => setImmediate(performance.now() < end);
}

/** One revision's candidates: those stored with it, and the rest as they are asked for. */
export class Proposals {
  readonly known: Sides<Map<string, Candidate[]>>;
  private readonly batchSizes = { usual: BATCH_SIZE.least, hurried: BATCH_SIZE.least };

  constructor(readonly model: Model) {
    this.known = { source: new Map(model.proposals), target: new Map() };
  }

  async fetch(side: Side, keys: readonly string[], pause = within(Infinity), pace: Pace = 'usual'): Promise<void> {
    const known = this.known[side];
    const vocabulary = this.model.vocabularies[side];
    const missing = [...new Set(keys)].filter((key) => !known.has(key));
    for (let start = 0; start < missing.length && (await pause());) {
      const batchSize = this.batchSizes[pace];
      const batch = missing.slice(start, (start += batchSize)).filter((key) => !known.has(key));
      if (batch.length === 0) continue;
      const began = performance.now();
      const candidates = await this.model.propose(side, batch, { top: STORED_CANDIDATES });
      batch.forEach((key, index) => {
        if (candidates[index].length > 0 || vocabulary.rowOfKey(key) !== undefined) known.set(key, candidates[index]);
      });
      if (batch.length === batchSize) this.resize(pace, performance.now() - began);
    }
  }

  /** As many as can be made with no wait that a reviewer would notice. */
  fetchInAHurry(side: Side, keys: readonly string[]): Promise<void> {
    return this.fetch(side, keys, within(BATCH_MS.hurried), 'hurried');
  }

  private resize(pace: Pace, milliseconds: number): void {
    const fitting = Math.round(this.batchSizes[pace] * Math.min(2, BATCH_MS[pace] / milliseconds));
    this.batchSizes[pace] = Math.max(BATCH_SIZE.least, Math.min(BATCH_SIZE.most, fitting));
  }
}
