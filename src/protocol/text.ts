import type { Place } from './errors';

export interface TrainingSummary {
  /** The `.vec` file that was written. */
  out: string;
  /** Running words read. */
  tokens: number;
  /** Vectors written, phrases included. */
  words: number;
  phrases: number;
  dimensions: number;
  warnings: string[];
}

/** How often a fault occurs in a file, and the first few places. */
export interface Finding {
  count: number;
  examples: { text: string; place: Required<Place> }[];
}

export interface FileAudit {
  file: string;
  tokens: number;
  /** The percentage of tokens with a tone mark, or with any diacritic in a language that has no tones. */
  toneMarked: number;
  /** Tokens whose marks are not in the standard encoding. */
  mixedEncodings: Finding;
  /** Marks that a space parts from their letter. */
  detachedMarks: Finding;
  doubledMarks: Finding;
  /** Tokens with a letter of another script that looks like one of their own. */
  lookAlikes: Finding;
}

export const AUDIT_FINDINGS = [
  { name: 'mixedEncodings', label: 'Mixed encodings' },
  { name: 'detachedMarks', label: 'Detached marks' },
  { name: 'doubledMarks', label: 'Doubled marks' },
  { name: 'lookAlikes', label: 'Look-alike letters' },
] as const;

/** Spellings that are alike but for their marks, most frequent first. They may be one word or several. */
export interface SplitWord {
  spellings: { word: string; count: number }[];
}

export interface SpellingAudit {
  files: FileAudit[];
  /** Distinct words in all the files. */
  words: number;
  /** Words that occur both with and without their marks; `examples` are those that lose the most tokens. */
  splitWords: { count: number; examples: SplitWord[] };
  /** What to do about the findings, in whole sentences. */
  advice: string[];
}

/** `texts` are files or folders, and `language` is a BCP 47 tag. */
export interface TextJobs {
  train(request: {
    texts: string[];
    out: string;
    language: string;
    dimensions?: number;
    maxWords?: number;
  }): Promise<TrainingSummary>;
  audit(request: { texts: string[]; language: string }): Promise<SpellingAudit>;
}
