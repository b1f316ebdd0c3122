import { SIDES, type Pair } from './sides';
import { isOnPair, type Verdict } from './verdicts';

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : several}`;
}

/** A share from 0 to 1, such as a confidence, as in "85%". */
export function percentage(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Or the one word that it has. */
export function describePair(pair: Partial<Pair>): string {
  return SIDES.flatMap((side) => pair[side] ?? []).join(' – ');
}

/** The pair or headword that a verdict is about. */
export function describeSubject(verdict: Verdict): string {
  return isOnPair(verdict) ? describePair(verdict) : verdict.word;
}
