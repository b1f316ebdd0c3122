import { batch, computed, signal } from '@preact/signals';
import type { Headword, Translation } from '../../src/protocol/review';
import { fromSide, type Pair, type Side } from '../../src/protocol/sides';
import { inBackground } from '../state/notices';
import { oneAtATime } from '../state/one-at-a-time';
import { firstStanding, inSteadyOrder, isSameWord } from './steady-order';

/** The headword beside the list. */
export interface Reading {
  side: Side;
  headword: Headword;
  /** Asks for its present state. */
  fetch: () => Promise<Headword | undefined>;
}

export const reading = signal<Reading>();

const chosenWord = signal<string>();

/** The candidate that the keys act on. */
export const chosen = computed((): Translation | undefined => {
  const headword = reading.value?.headword;
  return (
    headword &&
    (headword.translations.find(({ word }) => isSameWord(word, chosenWord.value)) ?? firstStanding(headword))
  );
});

/** Names the headword that is being read. */
export const subject = computed(() => `${reading.value?.side} ${reading.value?.headword.word.toLowerCase()}`);

export function pairWith({ side, headword }: Reading, translation: string): Pair {
  return fromSide(side, headword.word, translation);
}

export function choose(word: string | undefined): void {
  chosenWord.value = word;
}

export function startReading(read: Reading): void {
  batch(() => {
    reading.value = read;
    choose(firstStanding(read.headword)?.word);
  });
  inBackground(reread());
}

export const reread = oneAtATime(async () => {
  const asked = reading.value;
  const fresh = await asked?.fetch();
  const now = reading.value;
  if (!fresh || !now || now !== asked || !isSameWord(fresh.word, now.headword.word)) return;
  batch(() => {
    reading.value = { ...now, headword: inSteadyOrder(now.headword, fresh) };
    choose(chosen.value?.word);
  });
});

/** The headword with all its candidates, which its row may have come without. */
export async function completeReading(): Promise<Reading | undefined> {
  if (reading.value?.headword.pending) await reread();
  return reading.value;
}
