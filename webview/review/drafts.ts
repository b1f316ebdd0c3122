import { computed, signal } from '@preact/signals';
import type { Annotation } from '../../src/protocol/verdicts';
import { chosen, subject } from './reading';
import { isSameWord } from './steady-order';

/** An example shows one translation, and must not go with another. */
type Draft = Annotation & { exampleOf?: string };

const drafts = signal<ReadonlyMap<string, Draft>>(new Map());

/** The notes and the like that wait for a verdict on this translation of the headword being read. */
export function draftFor(translation?: string): Annotation {
  const { note, partOfSpeech, example, exampleOf } = drafts.value.get(subject.value) ?? {};
  return { note, partOfSpeech, example: !exampleOf || isSameWord(exampleOf, translation) ? example : undefined };
}

export const draft = computed(() => draftFor(chosen.value?.word));

export function changeDraft(change: Annotation): void {
  const owner = change.example && { exampleOf: chosen.value?.word };
  drafts.value = new Map(drafts.value).set(subject.value, { ...drafts.value.get(subject.value), ...change, ...owner });
}

/** Once these have been saved with a verdict. */
export function dropFromDraft(saved: Annotation): void {
  for (const [name, value] of Object.entries(saved)) if (value !== undefined) changeDraft({ [name]: undefined });
}
