import { setImmediate } from 'node:timers/promises';
import type { Candidate } from '../../protocol/alignment';
import type { Side, Sides } from '../../protocol/sides';
import type { Model } from '../model/model';
import { STORED_CANDIDATES } from '../model/store';

/** A batch is a few searches, each of which holds the event loop. It is sized to take about this long. */
const BATCH_MS = 50;
const BATCH_SIZE = { least: 4, most: 512 };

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
  private batchSize = BATCH_SIZE.least;

  constructor(readonly model: Model) {
    this.known = { source: new Map(model.proposals), target: new Map() };
  }

  async fetch(side: Side, keys: readonly string[], pause = within(Infinity)): Promise<void> {
    const known = this.known[side];
    const vocabulary = this.model.vocabularies[side];
    const missing = [...new Set(keys)].filter((key) => !known.has(key));
    for (let start = 0; start < missing.length && (await pause());) {
      const { batchSize } = this;
      const batch = missing.slice(start, (start += batchSize)).filter((key) => !known.has(key));
      if (batch.length === 0) continue;
      const began = performance.now();
      const candidates = await this.model.propose(side, batch, { top: STORED_CANDIDATES });
      batch.forEach((key, index) => {
        if (candidates[index].length > 0 || vocabulary.rowOfKey(key) !== undefined) known.set(key, candidates[index]);
      });
      if (batch.length === batchSize) this.resize(performance.now() - began);
    }
  }

  private resize(milliseconds: number): void {
    const fitting = Math.round(this.batchSize * Math.min(2, BATCH_MS / milliseconds));
    this.batchSize = Math.max(BATCH_SIZE.least, Math.min(BATCH_SIZE.most, fitting));
  }
}
