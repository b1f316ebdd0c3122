import type { Pair, Sides } from './sides';

export type Health = 'good' | 'weak' | 'failed';

export interface Diagnosis {
  health: Health;
  reason: string;
  nextStep: string;
}

/** P@1 on anchors that were held out of the mapping, in percent. */
export interface AccuracyEstimate {
  p1: number;
  interval: [number, number];
  words: number;
}

/** What a refinement did to the first proposals of the headwords in the queue. */
export interface Changes {
  compared: number;
  changed: number;
  examples: { headword: string; before: string; after: string }[];
}

/** The outcome of aligning or refining. */
export interface AlignmentSummary extends Diagnosis {
  /** Names the inputs, options and verdicts that this alignment came from. */
  revision: string;
  words: Sides<number>;
  anchors: { used: number; skipped: number };
  /** Mean cosine between frequent source words and their CSLS translations. */
  criterion: number;
  estimate?: AccuracyEstimate;
  changes?: Changes;
  /** The accepted pairs that fit the mapping worst, for a second look. */
  misfits: (Pair & { cosine: number })[];
  warnings: string[];
}

export type EvidenceKind =
  'vectors' | 'mutual' | 'hubness' | 'frequency' | 'spelling' | 'form' | 'related' | 'parallel';

export interface Reason {
  evidence: EvidenceKind;
  /** In log odds against the headword's other candidates; negative when it speaks against this one. */
  strength: number;
}

export interface Candidate {
  word: string;
  /** What the retrieval method ranks by. */
  score: number;
  /** The probability that the pair would be accepted. */
  confidence: number;
  /** Strongest first. */
  reasons: Reason[];
  /** Whether this word is near to far more words than most are. */
  hub: boolean;
}

export interface Neighbour {
  word: string;
  score: number;
}

export interface Neighbourhood {
  csls: Neighbour[];
  cosine: Neighbour[];
  sameLanguage: Neighbour[];
  /** For the first few CSLS neighbours, its own CSLS neighbours back in the headword's language. */
  back: { word: string; neighbours: Neighbour[] }[];
}
