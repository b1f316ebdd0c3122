import { batch, computed, signal } from '@preact/signals';
import type { Headword, HeadwordDetail, Translation } from '../../src/protocol/review';
import { fromSide, type Pair, type Side } from '../../src/protocol/sides';
import type { Annotation } from '../../src/protocol/verdicts';
import { host } from '../host';
import { inBackground } from '../state/notices';
import { oneAtATime } from '../state/one-at-a-time';
import { firstStanding, inSteadyOrder, isSameWord } from './steady-order';

/** The headword beside the list. */
export interface Reading {
  side: Side;
  headword: HeadwordDetail;
  /** Whether `headword` is more than its row of the list. */
  complete: boolean;
}

export const reading = signal<Reading>();

const chosenWord = signal<string>();

/** The candidate that the keys act on. */
export const chosen = computed((): Translation | undefined => {
  const headword = reading.value?.headword;
  return headword && (headword.translations.find(({ word }) => isSameWord(word, chosenWord.value)) ?? firstStanding(headword));
});

const drafts = signal<ReadonlyMap<string, Annotation>>(new Map());
const subjectOf = (read?: Reading) => `${read?.side} ${read?.headword.word}`;

/** Names the headword that is being read. */
export const subject = computed(() => subjectOf(reading.value));

/** Notes and the like that wait for a verdict on this headword to be saved with. */
export const draft = computed((): Annotation => drafts.value.get(subject.value) ?? {});

export function setDraft(annotation: Annotation): void {
  drafts.value = new Map(drafts.value).set(subject.value, annotation);
}

export function pairWith({ side, headword }: Reading, translation: string): Pair {
  return fromSide(side, headword.word, translation);
}

export function choose(word: string | undefined): void {
  chosenWord.value = word;
}

export function startReading(side: Side, headword: Headword): void {
  batch(() => {
    reading.value = { side, headword, complete: false };
    choose(firstStanding(headword)?.word);
  });
  inBackground(reread());
}

export const reread = oneAtATime(async () => {
  const asked = reading.value;
  if (!asked) return;
  const fresh = await host.headword(asked.side, asked.headword.word);
  const now = reading.value;
  if (!now || subjectOf(now) !== subjectOf(asked)) return;
  const neighbourhood = now.headword.neighbourhood ?? fresh.neighbourhood;
  batch(() => {
    reading.value = { ...now, headword: { ...inSteadyOrder(now.headword, fresh), neighbourhood }, complete: true };
    choose(chosen.value?.word);
  });
});

/** For what needs more than the row of the list. */
export async function completeReading(): Promise<Reading | undefined> {
  if (!reading.value?.complete) await reread();
  return reading.value;
}
