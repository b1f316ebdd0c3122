import { groupBy } from '../../compute/grouping';
import { senseGuid } from '../../formats/lexicons/guids';
import type { LineVerdict, ListedPair, UnusableRow } from '../../formats/lexicons/listing';
import type { Lexicon } from '../../project/lexicon';
import type { VerdictRecord } from '../../project/log/record';
import { contradicts, standingAround } from '../../project/log/step';
import type { RowProblem } from '../../protocol/exchange';
import { SIDES, type Side } from '../../protocol/sides';
import { accepts, closes, isOnPair, type PairVerdict, type Verdict } from '../../protocol/verdicts';
import { describePair, describeSubject } from '../../protocol/wording';

const WITHOUT_TRANSLATION = 'Imported without a translation.';
const RULED: Record<Verdict['ruling'], string> = {
  accept: 'accepted',
  add: 'added',
  reject: 'rejected',
  defer: 'deferred',
  flag: 'flagged',
  'no-equivalent': 'found no equivalent for',
  'not-a-headword': 'ruled out the headword',
};

/** What an import comes to, given the verdicts that there are. */
export interface Plan {
  verdicts: Verdict[];
  known: number;
  conflicts: RowProblem[];
}

/** A list adds pairs, and fills in what they lack. It is no new decision, so it yields to every verdict. */
export function planList(lexicon: Lexicon, pairs: ListedPair[], unusable: UnusableRow[], reviewer?: string): Plan {
  const plan: Plan = { verdicts: [], known: 0, conflicts: [] };
  for (const pair of pairs) {
    const { line, ...given } = pair;
    const verdict: PairVerdict = { ruling: 'add', ...given };
    const news = newsIn(verdict, lexicon);
    // Adding a pair would clear the importer's own flag on its words.
    const isFlag = (record: VerdictRecord): boolean =>
      record.verdict.ruling === 'flag' && record.reviewer === (reviewer ?? record.reviewer);
    const obstacle = around(lexicon, verdict).find(
      (record) => contradicts(verdict, record.verdict) || (news && isFlag(record)),
    );
    if (obstacle)
      plan.conflicts.push({
        line,
        text: describePair(pair),
        reason: `${describe(obstacle)}, so the row was left out.`,
      });
    else if (news) plan.verdicts.push(news);
    else plan.known++;
  }
  return { ...plan, verdicts: plan.verdicts.concat(keptHeadwords(lexicon, pairs, unusable)) };
}

/** For a pair that is checked already, only the details that it never had; undefined when there are none. */
function newsIn(verdict: PairVerdict, lexicon: Lexicon): PairVerdict | undefined {
  const keys = lexicon.keysOf(verdict);
  const standing = lexicon.standingOnPair(keys).at(0)?.verdict;
  if (!standing) return verdict;
  const { origin } = verdict;
  const isOwnExport = origin && origin.senseId === senseGuid(lexicon.languages, origin.side, keys);
  const earlier = lexicon.givenOnPair(keys);
  const fields = (['note', 'partOfSpeech', 'example', 'origin'] as const).filter(
    (field) =>
      verdict[field] && !earlier.some((record) => record.verdict[field]) && !(field === 'origin' && isOwnExport),
  );
  const { ruling, source, target } = standing;
  return fields.length
    ? { ruling, source, target, ...Object.fromEntries(fields.map((field) => [field, verdict[field]])) }
    : undefined;
}

/** An entry with no gloss is deferred, which keeps its id: a translation found later goes back into that entry. */
function keptHeadwords(lexicon: Lexicon, pairs: ListedPair[], unusable: UnusableRow[]): Verdict[] {
  const headwords = unusable.flatMap(({ headword }) => (headword?.origin ? headword : []));
  if (!headwords.length) return [];
  const [{ side }] = headwords;
  const language = lexicon.languages[side];
  const glossed = new Set(pairs.map((pair) => language.key(pair[side])));
  const isNew = (key: string): boolean =>
    key.trim() !== '' && !glossed.has(key) && !lexicon.givenOnHeadword(side, key).length;
  return groupBy(headwords, ({ word }) => language.key(word))
    .filter(([{ word }]) => isNew(language.key(word)))
    .map(([headword]) => ({ ruling: 'defer', ...headword, note: WITHOUT_TRANSLATION }));
}

/** A colleague's verdicts stand beside those of others, and may change only what came from an earlier sheet of theirs. */
export function planReview(lexicon: Lexicon, rows: LineVerdict[], reviewer?: string): Plan {
  const plan: Plan = { verdicts: [], known: 0, conflicts: [] };
  const isOwn = (record: VerdictRecord): boolean => record.reviewer === reviewer;
  const inconsistent = inconsistentRows(lexicon, rows);
  for (const [row] of groupBy(rows, (each) => (inconsistent.has(each) ? each : lexicon.subjectOf(each.verdict)))) {
    const { line, verdict } = row;
    const report = (reason: string): number => plan.conflicts.push({ line, text: describeSubject(verdict), reason });
    const against = around(lexicon, verdict).filter((record) => contradicts(verdict, record.verdict));
    const ownInAfara = against.find((record) => isOwn(record) && record.channel !== 'import');
    if (inconsistent.has(row)) report('Another row of the sheet says otherwise, so both were left out.');
    else if (givenOn(lexicon, verdict).some((record) => isOwn(record) && repeats(verdict, record.verdict)))
      plan.known++;
    else if (ownInAfara) report(`${describe(ownInAfara)} in Afara, so the row was left out.`);
    else {
      plan.verdicts.push(verdict);
      const earlier = against.at(0);
      if (earlier)
        report(
          `${describe(earlier)}${isOwn(earlier) ? ' before; this verdict replaces that one.' : '; it is now disputed.'}`,
        );
    }
  }
  return plan;
}

function inconsistentRows(lexicon: Lexicon, rows: LineVerdict[]): Set<LineVerdict> {
  const keyOn = (side: Side, verdict: Verdict): unknown =>
    isOnPair(verdict) || verdict.side === side
      ? lexicon.languages[side].key(isOnPair(verdict) ? verdict[side] : verdict.word)
      : verdict;
  const clash = (a: Verdict, b: Verdict): boolean =>
    isOnPair(a) === isOnPair(b)
      ? contradicts(a, b) && lexicon.subjectOf(a) === lexicon.subjectOf(b)
      : [a, b].some(accepts) && [a, b].some(closes);
  const groups = SIDES.flatMap((side) => groupBy(rows, ({ verdict }) => keyOn(side, verdict)));
  return new Set(
    groups.flatMap((group) => group.filter((row) => group.some((other) => clash(row.verdict, other.verdict)))),
  );
}

function around(lexicon: Lexicon, verdict: Verdict): VerdictRecord[] {
  return Object.values(standingAround(lexicon, verdict)).flat();
}

function givenOn(lexicon: Lexicon, verdict: Verdict): VerdictRecord[] {
  return isOnPair(verdict)
    ? lexicon.givenOnPair(lexicon.keysOf(verdict))
    : lexicon.givenOnHeadword(verdict.side, lexicon.languages[verdict.side].key(verdict.word));
}

function repeats(verdict: Verdict, earlier: Verdict): boolean {
  const partOfSpeech = (each: Verdict): string | undefined => (isOnPair(each) ? each.partOfSpeech : undefined);
  return (
    !contradicts(verdict, earlier) &&
    [earlier.note, undefined].includes(verdict.note) &&
    [partOfSpeech(earlier), undefined].includes(partOfSpeech(verdict))
  );
}

function describe({ reviewer, verdict }: VerdictRecord): string {
  return `${reviewer} ${RULED[verdict.ruling]} "${describeSubject(verdict)}"`;
}
