import type { Side } from './sides';

export interface HubnessProfile {
  skewness: number;
  /** Percent of words that are among nobody's ten nearest. */
  neverRetrieved: number;
  neverRetrievedExamples: string[];
  /** How many words have an N₁₀ from `from` to `to`, both included, with some of them. */
  histogram: { from: number; to: number; words: number; examples: string[] }[];
  hubs: { word: string; count: number; attracts: string[] }[];
}

export interface HubnessReport {
  revision: string;
  /** How many of the most frequent headwords asked, and how many words of the other language could answer. */
  headwords: number;
  candidates: number;
  nn: HubnessProfile;
  csls: HubnessProfile;
}

export interface WordMap {
  revision: string;
  points: { side: Side; word: string; x: number; y: number }[];
  /** Positions in `points`. */
  links: { source: number; target: number; checked: boolean }[];
}

export interface DiagnosticsJobs {
  /** `side` holds the headwords; the hubs are words of the other language. */
  hubness(request: { project: string; side: Side }): Promise<HubnessReport>;
  /** Frequent words and checked pairs, or with `around` the neighbourhood of that word. */
  wordMap(request: { project: string; around?: { side: Side; word: string } }): Promise<WordMap>;
}
