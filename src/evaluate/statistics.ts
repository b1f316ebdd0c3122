import { mean, sampleStandardDeviation, wilcoxonRankSum } from 'simple-statistics';
import type { Interval } from '../protocol/evaluation';

/** A normal variable is within this many standard deviations of its mean 95% of the time. */
const Z = 1.959964;

/** A share as a percentage with two decimals. */
export function percent(share: number): number {
  return Math.round(share * 10_000) / 100;
}

/** For a proportion, in percent. Unlike the textbook interval, Wilson's holds near 0 and for few words. */
export function wilsonInterval(hits: number, total: number): Interval {
  const centre = hits + Z ** 2 / 2;
  const margin = Z * Math.sqrt((hits * (total - hits)) / total + Z ** 2 / 4);
  return [percent(Math.max(centre - margin, 0) / (total + Z ** 2)), percent((centre + margin) / (total + Z ** 2))];
}

/** For Pearson's r over more than three pairs, by Fisher's transformation. */
export function correlationInterval(r: number, pairs: number): Interval {
  const margin = Z / Math.sqrt(pairs - 3);
  return [Math.tanh(Math.atanh(r) - margin), Math.tanh(Math.atanh(r) + margin)];
}

export function meanInterval(values: number[]): Interval {
  const margin = values.length > 1 ? (Z * sampleStandardDeviation(values)) / Math.sqrt(values.length) : 1;
  return [mean(values) - margin, mean(values) + margin];
}

/** The chance that a right answer outscores a wrong one, a tie counting half. Undefined without both kinds. */
export function auroc(scores: number[], right: boolean[]): number | undefined {
  const hits = scores.filter((_, index) => right[index]);
  const misses = scores.filter((_, index) => !right[index]);
  if (hits.length === 0 || misses.length === 0) return undefined;
  return (wilcoxonRankSum(hits, misses) - (hits.length * (hits.length + 1)) / 2) / (hits.length * misses.length);
}

/**
 * The exact two-sided p-value of paired whole-number differences, were each as likely to have had the other sign.
 * For differences of -1, 0 and 1 this is McNemar's exact test.
 */
export function signFlipTest(differences: number[]): number {
  let [gains, losses] = [0, 0];
  for (const difference of differences) {
    if (difference > 0) gains += difference;
    else losses -= difference;
  }
  // The chance that the differences that come out with one sign add up to each total, in the smaller tail.
  const chances = new Float64Array(Math.min(gains, losses) + 1);
  chances[0] = 1;
  for (const size of differences.map(Math.abs)) {
    if (size === 0) continue;
    for (let total = chances.length - 1; total >= 0; total--)
      chances[total] = (chances[total] + (total >= size ? chances[total - size] : 0)) / 2;
  }
  return Math.min(1, 2 * chances.reduce((sum, chance) => sum + chance));
}

/** P-values raised by Holm's method, so that the chance of any false finding among them stays at the stated level. */
export function holm(pValues: number[]): number[] {
  const ascending = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  const adjusted: number[] = [];
  let highest = 0;
  ascending.forEach((position, place) => {
    highest = Math.max(highest, Math.min(1, pValues[position] * (pValues.length - place)));
    adjusted[position] = highest;
  });
  return adjusted;
}
