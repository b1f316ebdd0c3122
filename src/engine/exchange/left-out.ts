import type { Lexicon } from '../../project/lexicon';
import type { LeftOut } from '../../protocol/exchange';
import { SIDES, type Pair } from '../../protocol/sides';
import { closes, type Entry } from '../../protocol/verdicts';

const EXAMPLES = 5;

/** Nothing when there are no such items. The reason follows their count. */
export function leftOut(items: Partial<Pair>[], noun: string, reason: string): LeftOut[] {
  if (!items.length) return [];
  const examples = items
    .slice(0, EXAMPLES)
    .map((item) => Object.fromEntries(SIDES.flatMap((side) => (item[side] ? [[side, item[side]]] : []))));
  return [{ count: items.length, reason: `${noun}${items.length === 1 ? '' : 's'}${reason}`, examples }];
}

/** All that was ruled on or listed as an anchor, and yet is no checked entry. */
export function unchecked(lexicon: Lexicon, entries: Entry[], anchors: Pair[]): LeftOut[] {
  const withStatus = (wanted: Entry['status']): Entry[] => entries.filter(({ status }) => status === wanted);
  const untranslated = SIDES.flatMap((side) =>
    [...lexicon.words(side)].flatMap((key) => {
      const ruling = lexicon.headwordRuling(side, key);
      return ruling && !lexicon.statuses(side, key).includes('accepted') ? ruling : [];
    }),
  );
  const headwords = (closed: boolean): Partial<Pair>[] =>
    untranslated.filter((ruling) => closes(ruling) === closed).map(({ side, word }) => ({ [side]: word }));
  return [
    ...leftOut(withStatus('disputed'), 'disputed pair', ': reviewers disagree'),
    ...leftOut(withStatus('rejected'), 'rejected pair', ''),
    ...leftOut(
      anchors.filter((pair) => !lexicon.standingOnPair(pair).length),
      'anchor',
      ' that no reviewer has checked: import a list to count it as checked',
    ),
    ...leftOut(headwords(false), 'deferred or flagged headword', ' with no checked translation'),
    ...leftOut(headwords(true), 'word', ' marked "no equivalent" or "not a headword"'),
  ];
}
