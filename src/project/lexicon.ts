import { otherSide, SIDES, type Pair, type Side } from '../protocol/sides';
import { silentTask, type Task } from '../protocol/task';
import {
  accepts,
  closes,
  type Disagreement,
  type Entry,
  type HeadwordVerdict,
  type PairVerdict,
} from '../protocol/verdicts';
import { compareText } from '../text/language';
import { LogFolder } from './log/folder';
import { byTime, type VerdictRecord } from './log/record';
import type { Project } from './project';
import { nameOf, VerdictIndex, type RecordOf, type RuledPair } from './verdict-index';

export type RuledStatus = 'accepted' | 'rejected' | 'disputed';

/** When several rulings stand on a headword, the first of these is shown. */
const RULING_PRECEDENCE = ['flag', 'not-a-headword', 'no-equivalent', 'defer'];

/** What the verdicts of all reviewers come to: entries, statuses and disagreements. */
export class Lexicon extends VerdictIndex {
  /** Keys, sorted. */
  pairs(status: RuledStatus): Pair[] {
    return [...this.ruledPairs.values()]
      .filter((pair) => this.statusOf(pair) === status)
      .sort(byKeys)
      .map(({ source, target }) => ({ source, target }));
  }

  /** Every pair on which a verdict stands, rejected ones too, with its words as they were typed. */
  entries(): Entry[] {
    return [...this.ruledPairs.values()].sort(byKeys).flatMap((pair) => this.entryOf(pair) ?? []);
  }

  /** The entries of one headword, rejected ones too, in the order in which they were ruled on. */
  translations(side: Side, key: string): Entry[] {
    const other = otherSide(side);
    return this.pairsOf(side, key)
      .flatMap((pair) => this.entryOf(pair) ?? [])
      .sort((a, b) => compareText(a.modified ?? '', b.modified ?? '') || compareText(a[other], b[other]));
  }

  status(keys: Pair): RuledStatus | undefined {
    const pair = this.ruledPairs.get(nameOf(keys));
    return pair && this.statusOf(pair);
  }

  /** The statuses of a headword's pairs, at less cost than its `translations`. */
  statuses(side: Side, key: string): RuledStatus[] {
    return this.pairsOf(side, key).flatMap((pair) => this.statusOf(pair) ?? []);
  }

  /** The same, by the key of the word across. */
  statusesByTranslation(side: Side, key: string): Map<string, RuledStatus> {
    const statuses = new Map<string, RuledStatus>();
    for (const pair of this.pairsOf(side, key)) {
      const status = this.statusOf(pair);
      if (status) statuses.set(pair[otherSide(side)], status);
    }
    return statuses;
  }

  headwordRuling(side: Side, key: string): HeadwordVerdict | undefined {
    const rank = ({ ruling }: HeadwordVerdict): number => RULING_PRECEDENCE.indexOf(ruling);
    return this.standingOnHeadword(side, key)
      .map(({ verdict }) => verdict)
      .sort((a, b) => rank(a) - rank(b))
      .at(0);
  }

  /** Whether any reviewer says that it has no equivalent, or is no headword. */
  isClosed(side: Side, key: string): boolean {
    return this.standingOnHeadword(side, key).some(({ verdict }) => closes(verdict));
  }

  /** The verdicts that stand against each other on whether a headword has a translation. Empty when all agree. */
  headwordDispute(side: Side, key: string): VerdictRecord[] {
    const closing = this.standingOnHeadword(side, key).filter(({ verdict }) => closes(verdict));
    if (closing.length === 0) return [];
    const all = [...closing, ...this.standingOnPairsOf(side, key).filter(({ verdict }) => accepts(verdict))];
    return all.some(({ verdict }) => verdict.ruling !== closing[0].verdict.ruling) ? all : [];
  }

  disagreements(): Disagreement[] {
    const onPairs = [...this.ruledPairs.values()]
      .filter(({ records }) => records.length > 1 && new Set(this.standing(records).map(isAcceptance)).size > 1)
      .sort(byKeys)
      .map(({ records }) => this.standing(records));
    const onHeadwords = SIDES.flatMap((side) =>
      [...this.rulings[side].keys()].sort().map((key) => this.headwordDispute(side, key)),
    );
    return [...onPairs, ...onHeadwords]
      .filter((records) => records.length > 0)
      .map((records) => ({
        verdicts: records.toSorted(byTime).map(({ verdict, reviewer, time }) => ({ ...verdict, reviewer, time })),
      }));
  }

  private statusOf(pair: RuledPair, standing = this.standing(pair.records)): RuledStatus | undefined {
    if (standing.length === 0) return undefined;
    if (!standing.some(isAcceptance)) return 'rejected';
    const closed = (side: Side): boolean => this.isClosed(side, pair[side]);
    return standing.every(isAcceptance) && !SIDES.some(closed) ? 'accepted' : 'disputed';
  }

  private entryOf(pair: RuledPair): Entry | undefined {
    const standing = this.standing(pair.records);
    const status = this.statusOf(pair, standing);
    return status && mergedEntry(standing, status);
  }
}

/** Warns of damaged lines and the like. */
export function readLexicon(project: Project, task: Task = silentTask): Promise<Lexicon> {
  const folder = new LogFolder(project.verdictFolder);
  const lexicon = new Lexicon(project.languages);
  lexicon.add(folder.read().records);
  for (const problem of folder.problems) task.warn(problem);
  return Promise.resolve(lexicon);
}

/** One entry from the verdicts that stand on a pair, oldest first. */
function mergedEntry(standing: RecordOf<PairVerdict>[], status: RuledStatus): Entry {
  const verdicts = standing.map(({ verdict }) => verdict);
  // A reviewer who typed a word knew its capitals; one who accepted a proposal saw it in lower case.
  const typed = (side: Side): string =>
    (verdicts.find((verdict) => verdict[side] !== verdict[side].toLowerCase()) ?? verdicts[0])[side];
  const notes = new Set(verdicts.flatMap(({ note }) => note || []));
  return {
    source: typed('source'),
    target: typed('target'),
    status,
    reviewers: [...new Set(standing.map(({ reviewer }) => reviewer))].sort(),
    modified: standing[standing.length - 1].time,
    note: [...notes].join('; ') || undefined,
    partOfSpeech: verdicts.findLast(({ partOfSpeech }) => partOfSpeech)?.partOfSpeech,
    example: verdicts.findLast(({ example }) => example)?.example,
    origin: verdicts.find(({ origin }) => origin)?.origin,
  };
}

function isAcceptance({ verdict }: VerdictRecord): boolean {
  return accepts(verdict);
}

function byKeys(a: Pair, b: Pair): number {
  return compareText(a.source, b.source) || compareText(a.target, b.target);
}
