import { SIDES, type Pair } from './sides';
import { isOnPair, type Verdict } from './verdicts';

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : several}`;
}

/** A share from 0 to 1, as in "85%". */
export function percentage(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Rounded down, so that what shows as 90% passes a filter of 90%, and no proposal shows as certain. */
export function confidenceText(confidence: number): string {
  return confidence < 0.01 ? '<1%' : `${Math.min(99, Math.floor(confidence * 100 + 1e-9))}%`;
}

/** Or the one word that it has. */
export function describePair(pair: Partial<Pair>): string {
  return SIDES.flatMap((side) => pair[side] ?? []).join(' – ');
}

/** The pair or headword that a verdict is about. */
export function describeSubject(verdict: Verdict): string {
  return isOnPair(verdict) ? describePair(verdict) : verdict.word;
}
