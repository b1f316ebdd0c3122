import type { Pair } from './sides';
import { isOnPair, type Verdict } from './verdicts';

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : several}`;
}

/** A share from 0 to 1, such as a confidence, as in "85%". */
export function percentage(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function describePair({ source, target }: Pair): string {
  return `${source} – ${target}`;
}

/** The pair or headword that a verdict is about. */
export function describeSubject(verdict: Verdict): string {
  return isOnPair(verdict) ? describePair(verdict) : verdict.word;
}
