import { sampleSkewness } from 'simple-statistics';
import type { Nearest } from '../compute/nearest';
import type { HubnessProfile } from '../protocol/diagnostics';

/** The neighbours that N₁₀ counts. */
export const HUBNESS_NEIGHBOURS = 10;
const HUBS = 30;
const EXAMPLES = 100;
/** Where each bar of the histogram starts. They widen, since the counts have a long tail. */
const BAR_STARTS = [0, 1, 3, 6, 11, 16, 21, 31, 51, 101, 201, 501, 1001];

/** `nearest` holds the ten nearest `candidates` of each of the `headwords`. */
export function hubnessProfile(
  nearest: Nearest,
  headwords: readonly string[],
  candidates: readonly string[],
): HubnessProfile {
  const counts = candidates.map(() => 0);
  for (const row of nearest.rows) counts[row]++;
  const largestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const largest = counts[largestFirst[0]];
  const histogram = BAR_STARTS.filter((from) => from <= largest).map((from, bar) => {
    const to = (BAR_STARTS[bar + 1] ?? largest + 1) - 1;
    const words = candidates.filter((_, row) => counts[row] >= from && counts[row] <= to);
    return { from, to, words: words.length, examples: words.slice(0, EXAMPLES) };
  });
  return {
    // In a vocabulary of ten words or fewer, all are retrieved equally often.
    skewness: new Set(counts).size > 1 ? sampleSkewness(counts, true) : 0,
    neverRetrieved: (100 * histogram[0].words) / candidates.length,
    neverRetrievedExamples: histogram[0].examples,
    histogram,
    hubs: largestFirst.slice(0, HUBS).map((row) => ({
      word: candidates[row],
      count: counts[row],
      attracts: attracted(nearest, row).map((query) => headwords[query]),
    })),
  };
}

/** The first queries that have `hub` among their nearest. */
function attracted({ rows, k }: Nearest, hub: number): number[] {
  const queries: number[] = [];
  for (let at = rows.indexOf(hub); at >= 0 && queries.length < EXAMPLES; at = rows.indexOf(hub, at + 1))
    queries.push(Math.floor(at / k));
  return queries;
}
