import { getOrAdd } from '../compute/maps';
import { bothSides, SIDES, type Pair, type Side, type Sides } from '../protocol/sides';
import { isOnPair, type HeadwordVerdict, type PairVerdict, type Verdict } from '../protocol/verdicts';
import type { Language } from '../text/language';
import { History } from './log/history';
import { byTime, type LogRecord, type VerdictRecord } from './log/record';

export type RecordOf<Kind extends Verdict> = VerdictRecord & { verdict: Kind };

/** The keys of a pair, with every verdict ever given on it. */
export interface RuledPair extends Pair {
  records: RecordOf<PairVerdict>[];
}

/** Finds the verdicts on a pair or a headword. Words are asked for by their keys. */
export class VerdictIndex {
  readonly history = new History();
  protected readonly ruledPairs = new Map<string, RuledPair>();
  protected readonly rulings = bothSides(() => new Map<string, RecordOf<HeadwordVerdict>[]>());
  /** Built for a side when it is first asked about. */
  private readonly pairsByWord: Partial<Sides<Map<string, RuledPair[]>>> = {};

  constructor(readonly languages: Sides<Language>) {}

  /** Takes records in any order, any number of times. Returns whether any new one concerns verdicts. */
  add(records: LogRecord[]): boolean {
    let changed = false;
    for (const record of records) {
      if (this.history.has(record)) continue;
      this.history.add(record);
      if (record.type === 'verdict') this.index(record);
      changed ||= record.type !== 'estimate';
    }
    return changed;
  }

  /** The keys of all words that a verdict was ever given on, undone ones too. */
  words(side: Side): Set<string> {
    return new Set([...this.byWord(side).keys(), ...this.rulings[side].keys()]);
  }

  standingOnPair(keys: Pair): RecordOf<PairVerdict>[] {
    return this.standing(this.ruledPairs.get(nameOf(keys))?.records);
  }

  standingOnHeadword(side: Side, key: string): RecordOf<HeadwordVerdict>[] {
    return this.standing(this.rulings[side].get(key));
  }

  /** The verdicts that stand on a pair and those that they replaced, oldest first. */
  givenOnPair(keys: Pair): RecordOf<PairVerdict>[] {
    return this.given(this.ruledPairs.get(nameOf(keys))?.records);
  }

  givenOnHeadword(side: Side, key: string): RecordOf<HeadwordVerdict>[] {
    return this.given(this.rulings[side].get(key));
  }

  standingOnPairsOf(side: Side, key: string): RecordOf<PairVerdict>[] {
    return this.pairsOf(side, key).flatMap(({ records }) => this.standing(records));
  }

  keysOf(pair: Pair): Pair {
    return { source: this.languages.source.key(pair.source), target: this.languages.target.key(pair.target) };
  }

  /** The same for all verdicts on one pair, or on one headword. */
  subjectOf(verdict: Verdict): string {
    return isOnPair(verdict)
      ? nameOf(this.keysOf(verdict))
      : `${verdict.side}\n${this.languages[verdict.side].key(verdict.word)}`;
  }

  private index(record: VerdictRecord): void {
    const { verdict } = record;
    if (isOnPair(verdict)) {
      const { source, target } = this.keysOf(verdict);
      const name = nameOf({ source, target });
      const known = this.ruledPairs.get(name);
      if (known) return void known.records.push(record as RecordOf<PairVerdict>);
      const pair = { source, target, records: [record as RecordOf<PairVerdict>] };
      this.ruledPairs.set(name, pair);
      for (const side of SIDES) if (this.pairsByWord[side]) addPair(this.pairsByWord[side], pair[side], pair);
    } else {
      const key = this.languages[verdict.side].key(verdict.word);
      getOrAdd(this.rulings[verdict.side], key, () => []).push(record as RecordOf<HeadwordVerdict>);
    }
  }

  private byWord(side: Side): Map<string, RuledPair[]> {
    if (!this.pairsByWord[side]) {
      this.pairsByWord[side] = new Map();
      for (const pair of this.ruledPairs.values()) addPair(this.pairsByWord[side], pair[side], pair);
    }
    return this.pairsByWord[side];
  }

  protected pairsOf(side: Side, key: string): RuledPair[] {
    return this.byWord(side).get(key) ?? [];
  }

  protected standing<Kind extends VerdictRecord>(records: Kind[] = []): Kind[] {
    return records.filter((record) => this.history.stands(record)).sort(byTime);
  }

  private given<Kind extends VerdictRecord>(records: Kind[] = []): Kind[] {
    return records.filter((record) => this.history.isLive(record)).sort(byTime);
  }
}

/** No key holds a tab. */
export function nameOf({ source, target }: Pair): string {
  return `${source}\t${target}`;
}

function addPair(pairsByWord: Map<string, RuledPair[]>, key: string, pair: RuledPair): void {
  getOrAdd(pairsByWord, key, () => []).push(pair);
}
