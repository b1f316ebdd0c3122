import { isDeepStrictEqual } from 'node:util';
import { AfaraError } from '../../protocol/errors';
import { SIDES, type Side } from '../../protocol/sides';
import { accepts, closes, isOnPair, type PairVerdict, type Verdict } from '../../protocol/verdicts';
import type { Lexicon } from '../lexicon';
import { newIds, newStamp, verdictSchema, type Act, type VerdictRecord } from './record';

/** The records for one step. Each replaces the reviewer's own word on its subject; to `settle`, all that contradict it. */
export function composeStep(lexicon: Lexicon, act: Act, verdicts: Verdict[], settle: boolean): VerdictRecord[] {
  const isOwn = ({ reviewer }: VerdictRecord): boolean => reviewer === act.reviewer;
  const rulings = oneForEachSubject(lexicon, verdicts).flatMap((given) => {
    const { same, related } = standingAround(lexicon, given);
    const own = same.filter(isOwn);
    const verdict = own.reduceRight((later, { verdict: earlier }) => keepingDetails(earlier, later), given);
    const complete = withoutBlanks(verdict);
    const replaced = [...same, ...related].filter(
      (record) => isOwn(record) || (settle && contradicts(verdict, record.verdict)),
    );
    // Importing a file again is no new decision, and must not change the dates of its entries.
    const isRepeat = act.channel === 'import' && own.length === 1 && isDeepStrictEqual(own[0].verdict, complete);
    return isRepeat ? [] : { verdict: complete, replaces: replaced.map(({ id }) => id) };
  });
  const time = new Date().toISOString();
  const ids = newIds(rulings.length + 1);
  const step = rulings.length > 1 ? ids.pop() : undefined;
  return rulings.map(({ verdict, replaces }, at) =>
    Object.assign(newStamp(time, ids[at]), { type: 'verdict' as const }, act, { step, verdict, replaces }),
  );
}

/** A later verdict in a step takes the place of an earlier one on the same subject. */
function oneForEachSubject(lexicon: Lexicon, verdicts: Verdict[]): Verdict[] {
  const bySubject = new Map<string, Verdict>();
  for (const given of verdicts) {
    const verdict = verdictSchema.safeParse(given).data;
    if (!verdict || !keysOf(lexicon, verdict).every((key) => key.trim()))
      throw new AfaraError('input', 'A word is empty, so nothing was saved. Type the word and try again.');
    const subject = lexicon.subjectOf(verdict);
    const earlier = bySubject.get(subject);
    bySubject.set(subject, earlier ? keepingDetails(earlier, verdict) : verdict);
  }
  return [...bySubject.values()];
}

function keysOf({ languages }: Lexicon, verdict: Verdict): string[] {
  return isOnPair(verdict)
    ? SIDES.map((side) => languages[side].key(verdict[side]))
    : [languages[verdict.side].key(verdict.word)];
}

/** The verdicts that stand on the same subject, and those on other subjects that cannot stand beside this one. */
export function standingAround(
  lexicon: Lexicon,
  verdict: Verdict,
): { same: VerdictRecord[]; related: VerdictRecord[] } {
  if (isOnPair(verdict)) {
    const keys = lexicon.keysOf(verdict);
    const rulingsOn = (side: Side): VerdictRecord[] => lexicon.standingOnHeadword(side, keys[side]);
    return { same: lexicon.standingOnPair(keys), related: accepts(verdict) ? SIDES.flatMap(rulingsOn) : [] };
  }
  const [key] = keysOf(lexicon, verdict);
  const onPairs = closes(verdict) ? lexicon.standingOnPairsOf(verdict.side, key) : [];
  return {
    same: lexicon.standingOnHeadword(verdict.side, key),
    related: onPairs.filter((record) => accepts(record.verdict)),
  };
}

export function contradicts(a: Verdict, b: Verdict): boolean {
  if (isOnPair(a) && isOnPair(b)) return accepts(a) !== accepts(b);
  return isOnPair(a) || isOnPair(b) ? closes(a) || closes(b) : a.ruling !== b.ruling;
}

/** Ruling again does not lose a note, an imported id or the capitals of a name. */
function keepingDetails(earlier: Verdict, later: Verdict): Verdict {
  const given = Object.entries(later).filter(([, value]) => value !== undefined);
  const merged = { ...earlier, ...Object.fromEntries(given) };
  if (isOnPair(merged) && merged.ruling !== 'add') {
    for (const side of SIDES) {
      const typed = (earlier as PairVerdict)[side];
      if (merged[side] === typed.toLowerCase()) merged[side] = typed;
    }
  }
  return merged;
}

/** An empty note or example clears the earlier one. */
function withoutBlanks<Fields extends object>(fields: Fields): Fields {
  const filled: Record<string, unknown> = {};
  for (const name in fields) {
    const given = fields[name];
    const value = given && typeof given === 'object' ? withoutBlanks(given) : given;
    if (value && (typeof value !== 'object' || Object.keys(value).length > 0)) filled[name] = value;
  }
  return filled as Fields;
}
