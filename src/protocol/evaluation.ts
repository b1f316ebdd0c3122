import type { Health } from './alignment';
import type { Method, Normalization, ProjectSettings, Retrieval } from './settings';
import type { Side, Sides } from './sides';

/** A 95% interval, as [low, high]. */
export type Interval = [number, number];

/** In percent. */
export interface Precision {
  p1: number;
  p5: number;
  p10: number;
  /** Mean reciprocal rank of the first right answer; one past the tenth place counts as 0. */
  mrr: number;
  p1Interval: Interval;
}

/** The headwords whose frequency rank is from `from` to `to`, both included; 1 is the most frequent. */
export interface FrequencyBand extends Precision {
  from: number;
  to: number;
  words: number;
}

/** A headword whose first proposal was wrong. */
export interface Miss {
  headword: string;
  frequencyRank: number;
  expected: string[];
  proposed: string[];
  /** The place of the first right answer, when it is among the first ten. */
  rank?: number;
}

/** How far the first proposal's confidence can be trusted. All from 0 to 1. */
export interface Calibration {
  /** Expected calibration error in ten bins. */
  error: number;
  /** Absent when the first proposals are all right or all wrong. */
  auroc?: number;
  /** The same for the headword's highest CSLS score. */
  cslsAuroc?: number;
  /** The bins that hold any word. */
  bins: { confidence: number; accuracy: number; words: number }[];
}

interface Report {
  revision: string;
  health: Health;
  /** The side that was asked. */
  side: Side;
}

export interface WordReport extends Report, Precision {
  kind: 'words' | 'identical';
  retrieval: Retrieval;
  /** Distinct headwords scored. */
  words: number;
  /** Distinct headwords in the test set. */
  listed: number;
  /** Percent of `listed` that have a vector and a translation with a vector. */
  coverage: number;
  /** Covered headwords that were left out because they supervised the alignment. */
  leaked: number;
  bands: FrequencyBand[];
  /** Most frequent first. */
  errors: Miss[];
  calibration?: Calibration;
}

/** Correlations are from -1 to 1. */
export interface SimilarityReport extends Report {
  kind: 'similarity';
  pairs: number;
  listed: number;
  coverage: number;
  pearson: number;
  pearsonInterval: Interval;
  spearman: number;
}

export interface SentenceReport extends Report, Precision {
  kind: 'sentences';
  retrieval: Retrieval;
  /** Sentences scored, each searched for among all of them. */
  sentences: number;
  listed: number;
  coverage: number;
  /** Sentences that were left out because they are in the project's parallel text. */
  leaked: number;
  /** Of word-by-word translation, from 0 to 100. */
  bleu: number;
}

/** What is particular to one kind of report. */
export type Scores<Kind extends Report> = Omit<Kind, keyof Report>;

export type EvaluationReport = WordReport | SimilarityReport | SentenceReport;

export type Evaluation =
  /** A word list. `calibration` also measures the confidence of `best`. */
  | { kind: 'words'; file: string; calibration?: boolean }
  /** Two spaces of one language: each word should find itself. */
  | { kind: 'identical' }
  /** Lines of source word, target word and score. */
  | { kind: 'similarity'; file: string }
  /** Parallel text: one file, or two with matching lines. */
  | { kind: 'sentences'; files: string[] };

/** Which side holds the headwords, and how their candidates are ranked. */
export interface Query {
  side: Side;
  retrieval: Retrieval;
}

export type EvaluationRequest = Evaluation & Query & { project: string };

/** Every combination of the lists is one condition. */
export interface ComparisonRequest {
  /** What all conditions share: languages, anchors, parallel text and the options that are not varied. */
  settings: ProjectSettings;
  /** Vector files to try on each side; when a list is empty, that side of `settings` is used. */
  vectors: Sides<string[]>;
  normalizations: Normalization[];
  methods: Method[];
  /** Rounds of refinement to try; when empty, as in `settings`. */
  rounds: number[];
  retrievals: Retrieval[];
  /** How many seeds to run where the method is random. */
  seeds: number;
  test: string;
  side: Side;
}

/** Scores are on the words that all conditions cover, and are means over the seeds. */
export interface ConditionResult extends Precision {
  /** The values that set it apart from the other conditions. */
  name: string;
  vectors: Sides<string>;
  normalize: Normalization;
  method: Method;
  rounds?: number;
  retrieval: Retrieval;
  /** Percent of the test set that this condition covers on its own. */
  coverage: number;
  runs: { seed: number; p1: number; health: Health }[];
}

/** A paired test of a difference in P@1, in points. */
export interface Difference {
  difference: number;
  interval: Interval;
  p: number;
  /** Corrected for all the tests in the report, by Holm's method. */
  adjustedP: number;
}

export interface ComparisonReport {
  side: Side;
  words: number;
  listed: number;
  leaked: number;
  conditions: ConditionResult[];
  /** `second` less `first`, for each two conditions that differ in one factor. Both are positions in `conditions`. */
  differences: (Difference & { first: number; second: number })[];
  /** When exactly two factors vary, each over two values: whether the effect of one depends on the other. */
  interaction?: Difference & { factors: [string, string] };
}

/** A stretch of the original text. Spaces and punctuation have no `gloss` and no `status`. */
export interface GlossPiece {
  text: string;
  gloss?: string;
  status?: 'accepted' | 'anchor' | 'proposed' | 'unknown';
  confidence?: number;
}

export interface Gloss {
  /** With the lines, punctuation and unknown words of the original. */
  translation: string;
  pieces: GlossPiece[];
}

export interface GlossedFile {
  out: string;
  sentences: number;
  /** Percent of words and phrases that got a translation. */
  coverage: number;
}

export interface EvaluationJobs {
  evaluate(request: EvaluationRequest): Promise<EvaluationReport>;
  compare(request: ComparisonRequest): Promise<ComparisonReport>;
  /** Word-by-word translation of a text or a text file, which is in the language of `side`. */
  gloss(request: { project: string; side: Side } & ({ text: string } | { file: string })): Promise<Gloss>;
  /** Writes each line of `file` beside its word-by-word translation, as parallel text with the source side first. */
  glossFile(request: { project: string; side: Side; file: string; out: string }): Promise<GlossedFile>;
}
