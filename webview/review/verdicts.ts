import type { Example } from '../../src/protocol/corpus';
import { AfaraError } from '../../src/protocol/errors';
import type { Headword, Translation } from '../../src/protocol/review';
import { fromSide, type Side } from '../../src/protocol/sides';
import type { Annotation, HeadwordRuling, PairRuling, Verdict } from '../../src/protocol/verdicts';
import { announce } from '../state/notices';
import { clearSelection, list, moveBy, selection } from './cursor';
import { changeDraft, draft, draftFor, dropFromDraft } from './drafts';
import { choose, chosen, completeReading, pairWith, reading, reread } from './reading';
import { save } from './saving';
import { firstStanding, isDecided } from './steady-order';
import { HEADWORD_RULINGS } from './wording';

/** Where the cursor goes after a verdict. */
export type Then = 'stay' | 'advance';

const proceed = (then: Then) => (then === 'advance' ? moveBy(1) : reread());

async function savePair(ruling: PairRuling, translation: string): Promise<void> {
  if (!reading.value) return;
  const waiting = draftFor(translation);
  const annotation = ruling === 'reject' ? { note: waiting.note } : waiting;
  await save([{ ruling, ...pairWith(reading.value, translation), ...annotation }]);
  dropFromDraft(annotation);
}

async function chosenCandidate(): Promise<Translation | undefined> {
  if (!chosen.value) await completeReading();
  if (!chosen.value && reading.value)
    announce('info', 'There is no candidate to judge. Press T to type a translation.');
  return chosen.value;
}

export async function chooseAt(position: number): Promise<void> {
  if (!reading.value?.headword.translations[position]) await completeReading();
  const candidate = reading.value?.headword.translations[position];
  if (candidate) choose(candidate.word);
  // The verdict that follows was meant for a candidate that is not there.
  else throw new AfaraError('cancelled', 'There is no such candidate.');
}

export async function chooseNext(step: 1 | -1): Promise<void> {
  const translations = (await completeReading())?.headword.translations ?? [];
  const next = translations[translations.findIndex(({ word }) => word === chosen.value?.word) + step] as
    Translation | undefined;
  if (next) choose(next.word);
}

export async function accept(then: Then): Promise<void> {
  if (selection.value.size) return judgeSelection(firstProposalIs('accept'));
  const candidate = await chosenCandidate();
  if (!candidate) return;
  // Enter also means "done with this headword", which must not overturn a rejection.
  const settled = then === 'advance' ? isDecided(candidate) : candidate.status === 'accepted';
  if (!settled) await savePair('accept', candidate.word);
  await proceed(then);
}

export async function reject(): Promise<void> {
  if (selection.value.size) return judgeSelection(firstProposalIs('reject'));
  const candidate = await chosenCandidate();
  if (!candidate) return;
  if (candidate.status !== 'rejected') await savePair('reject', candidate.word);
  await reread();
  const translations = reading.value?.headword.translations ?? [];
  const later = translations.slice(translations.findIndex(({ word }) => word === candidate.word) + 1);
  choose(later.find((translation) => !isDecided(translation))?.word ?? candidate.word);
}

export async function add(word: string, then: Then): Promise<void> {
  await savePair('add', word);
  await proceed(then);
  if (then === 'stay') choose(word);
}

export async function ruleOnHeadword(ruling: HeadwordRuling, then: Then = 'advance'): Promise<void> {
  if (selection.value.size) return judgeSelection(({ word }, side) => ({ ruling, side, word }));
  if (!reading.value) return;
  const { side, headword } = reading.value;
  const { note } = draft.value;
  await save([{ ruling, side, word: headword.word, note }]);
  dropFromDraft({ note });
  await proceed(then);
}

/** Amends the verdict that stands on the chosen candidate or on the headword, or else waits for one. */
export async function annotate(change: Annotation): Promise<void> {
  await reread();
  const read = reading.value;
  const candidate = chosen.value;
  const ruling = HEADWORD_RULINGS.find(({ ruling }) => ruling === read?.headword.status)?.ruling;
  changeDraft(change);
  if (candidate?.status === 'accepted' || (candidate?.status === 'rejected' && 'note' in change)) {
    await savePair(candidate.status === 'accepted' ? 'accept' : 'reject', candidate.word);
    await reread();
  } else if (ruling && 'note' in change && !selection.value.size) await ruleOnHeadword(ruling, 'stay');
}

export function keepExample(example: Example | undefined): Promise<void> {
  return annotate({ example: { source: example?.source?.text, target: example?.target?.text } });
}

type Judge = (headword: Headword, side: Side) => Verdict | undefined;

const firstProposalIs =
  (ruling: PairRuling): Judge =>
  (headword, side) => {
    const first = firstStanding(headword);
    const open = first && first.status !== 'accepted' && headword.status !== 'checked';
    return open ? { ruling, ...fromSide(side, headword.word, first.word) } : undefined;
  };

/** Judges the rows as they are shown, in one step. */
async function judgeSelection(judge: Judge): Promise<void> {
  const rows = list.value;
  if (!rows) return;
  const verdicts: Verdict[] = [];
  for (const row of [...selection.value].sort((a, b) => a - b)) {
    const headword = await rows.at(row);
    const verdict = headword && judge(headword, rows.query.side);
    if (verdict) verdicts.push(verdict);
  }
  if (!verdicts.length) return announce('info', 'None of the selected headwords has a proposal to judge.');
  await save(verdicts, 'bulk');
  clearSelection();
  await reread();
}
