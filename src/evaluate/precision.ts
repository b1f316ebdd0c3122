import { mean } from 'simple-statistics';
import type { Precision } from '../protocol/evaluation';
import { percent, wilsonInterval } from './statistics';

/** How many proposals are looked at. */
export const DEPTH = 10;

/** The place of the first right answer, counted from 1; infinite when there is none. */
export function rankOfAnswer<Answer>(proposed: Answer[], expected: Answer[]): number {
  return proposed.findIndex((answer) => expected.includes(answer)) + 1 || Infinity;
}

/** `ranks` may hold several runs over the same questions, which add no certainty about other questions. */
export function precisionOf(ranks: number[], questions = ranks.length): Precision {
  const shareWithin = (depth: number): number => ranks.filter((rank) => rank <= depth).length / ranks.length;
  return {
    p1: percent(shareWithin(1)),
    p5: percent(shareWithin(5)),
    p10: percent(shareWithin(DEPTH)),
    mrr: percent(mean(ranks.map((rank) => 1 / rank))),
    p1Interval: wilsonInterval(shareWithin(1) * questions, questions),
  };
}
