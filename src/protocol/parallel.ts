import type { Sides } from './sides';

/** Ways to choose links from the two directions' posteriors. `agreement` keeps those that are likely in both. */
export const SYMMETRIZATIONS = ['agreement', 'intersection', 'union', 'grow-diag-final-and', 'one-to-one'] as const;
export type Symmetrization = (typeof SYMMETRIZATIONS)[number];

export interface LinkRequest {
  /** One file that holds both languages, or a file or folder for each, source first. */
  parallel: string[];
  /** Gets zero-based `i-j` links, a line for each sentence pair. */
  out: string;
  /** Takes tokens as they stand between spaces. */
  tokenized?: boolean;
  /** `agreement` when absent. */
  symmetrization?: Symmetrization;
  /** Writes each link as `i-j:confidence`. */
  confidence?: boolean;
  /** Gets the tokens that the links count, as `a ||| b`. */
  tokens?: string;
  /** BCP 47 tags. When absent, those of `project`, or else unknown. */
  languages?: Partial<Sides<string>>;
  /** Lends its anchors, verdicts and vectors as clues. */
  project?: string;
}

export interface LinkReport {
  out: string;
  pairs: number;
  /** Pairs with an empty, unmatched or overlong side. Each has an empty line in the output. */
  skipped: number;
  links: number;
  warnings: string[];
}

export interface MiningOptions {
  /** In characters. */
  minLength: number;
  maxLength: number;
  /** The least score of a pair that is kept, from 0 to 1. */
  threshold: number;
}

export const DEFAULT_MINING: MiningOptions = { minLength: 10, maxLength: 200, threshold: 0.4 };

export interface MineRequest extends Partial<MiningOptions> {
  project: string;
  /** Text files or folders in each language. */
  texts: Sides<string[]>;
  /** Gets source, target and score, separated by tabs, best first. */
  out: string;
}

export interface MineReport {
  out: string;
  /** The distinct sentences within the length limits. */
  sentences: Sides<number>;
  pairs: number;
  warnings: string[];
}

export interface ParallelJobs {
  link(request: LinkRequest): Promise<LinkReport>;
  mine(request: MineRequest): Promise<MineReport>;
}
