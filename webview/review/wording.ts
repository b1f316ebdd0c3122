import type { EvidenceKind, Reason } from '../../src/protocol/alignment';
import type { HeadwordStatus } from '../../src/protocol/review';
import { otherSide, type Side } from '../../src/protocol/sides';
import type { HeadwordRuling, PairStatus, Verdict } from '../../src/protocol/verdicts';
import { counted, isolated } from '../controls/format';

export const STATUSES: Record<HeadwordStatus | PairStatus, { label: string; icon: string }> = {
  undecided: { label: 'Undecided', icon: 'circle-large' },
  checked: { label: 'Checked', icon: 'pass-filled' },
  disputed: { label: 'Disputed', icon: 'comment-discussion' },
  defer: { label: 'Deferred', icon: 'history' },
  flag: { label: 'Flagged', icon: 'flag' },
  'no-equivalent': { label: 'No equivalent', icon: 'circle-slash' },
  'not-a-headword': { label: 'Not a headword', icon: 'trash' },
  accepted: { label: 'Accepted', icon: 'check' },
  rejected: { label: 'Rejected', icon: 'close' },
  anchor: { label: 'Anchor', icon: 'pinned' },
  proposed: { label: 'Proposed', icon: 'sparkle' },
};

export const HEADWORD_RULINGS: { ruling: HeadwordRuling; key: string; label: string; meaning: string }[] = [
  { ruling: 'defer', key: 'D', label: 'Defer', meaning: 'Come back to this headword later' },
  { ruling: 'flag', key: 'F', label: 'Flag', meaning: 'Ask for a second opinion' },
  { ruling: 'no-equivalent', key: 'X', label: 'No equivalent', meaning: 'The other language has no word for this' },
  { ruling: 'not-a-headword', key: 'H', label: 'Not a headword', meaning: 'A name, a typing error or the like' },
];

export const statusOf = ({ ruling }: Verdict): HeadwordStatus | PairStatus =>
  ruling === 'accept' || ruling === 'add' ? 'accepted' : ruling === 'reject' ? 'rejected' : ruling;

export const headwordOf = (verdict: Verdict, side: Side): { side: Side; word: string } =>
  'word' in verdict ? verdict : { side, word: verdict[side] };

export function describeVerdicts(verdicts: Verdict[], side: Side): string {
  const [verdict] = verdicts;
  if (verdicts.length !== 1) return counted(verdicts.length, 'verdict');
  const words = 'word' in verdict ? [verdict.word] : [verdict[side], verdict[otherSide(side)]];
  return `${words.map(isolated).join(' → ')}, ${STATUSES[statusOf(verdict)].label.toLowerCase()}`;
}

const EVIDENCE: Record<EvidenceKind, [speaksFor: string, speaksAgainst: string]> = {
  vectors: ['Used in similar contexts', 'Used in other contexts'],
  mutual: ['Translates back to the headword', 'Translates back to another word'],
  hubness: ['Close to this headword in particular', 'Close to many unrelated words'],
  frequency: ['About as common as the headword', 'Much commoner or rarer than the headword'],
  spelling: ['Spelled alike', 'Spelled less alike than others'],
  form: ['Has the expected form', 'Has an unexpected form'],
  related: ['Related forms agree', 'Related forms point elsewhere'],
  parallel: ['Paired in the parallel text', 'Seldom paired in the parallel text'],
};

const STRONGEST_REASONS = 4;
/** In log odds. */
const STRENGTHS = { slight: 0.1, fair: 0.5, strong: 1.5 };

export function describeReasons(reasons: Reason[]): { text: string; weight: string; favours: boolean }[] {
  return reasons.slice(0, STRONGEST_REASONS).flatMap(({ evidence, strength }) => {
    const weight = Object.entries(STRENGTHS).findLast(([, least]) => Math.abs(strength) >= least)?.[0];
    return weight ? [{ text: EVIDENCE[evidence][strength > 0 ? 0 : 1], weight, favours: strength > 0 }] : [];
  });
}
