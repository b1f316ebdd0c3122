import { computed, signal } from '@preact/signals';
import { toAfaraError } from '../../src/protocol/errors';
import type { LanguageInfo, Overview } from '../../src/protocol/review';
import type { Side } from '../../src/protocol/sides';
import { host } from '../host';
import { oneAtATime } from './one-at-a-time';

const UNKNOWN_LANGUAGE: LanguageInfo = { tag: 'und', name: '', direction: 'ltr', specialCharacters: [] };

export const overview = signal<Overview>();
/** Why there is no overview, or why the one at hand may be out of date. */
export const overviewFailure = signal<string>();
export const engineFailure = signal<string>();
/** Goes up whenever verdicts or the alignment change. */
export const version = signal(0);
/** Goes up for verdicts alone. */
export const verdictsVersion = signal(0);

export const revision = computed(() => overview.value?.alignment?.revision);
export const hasProposals = computed(() => (overview.value?.alignment?.health ?? 'failed') !== 'failed');

// As text, so that a new overview with the same languages does not redraw every word on the page.
const languagesText = computed(() => JSON.stringify(overview.value?.languages ?? {}));
const languages = computed(() => JSON.parse(languagesText.value) as Partial<Overview['languages']>);

export function languageOf(side: Side): LanguageInfo {
  return languages.value[side] ?? UNKNOWN_LANGUAGE;
}

/** Tells the sides apart even when their languages are unknown, or the same. */
export function languageName(side: Side): string {
  const { tag, name } = languageOf(side);
  if (tag === 'und') return side === 'source' ? 'Source' : 'Target';
  return languageOf('source').name === languageOf('target').name ? `${name} (${side})` : name;
}

export const refreshOverview = oneAtATime(async () => {
  try {
    overview.value = await host.overview();
    overviewFailure.value = undefined;
  } catch (thrown) {
    overviewFailure.value = toAfaraError(thrown).message;
  }
});
