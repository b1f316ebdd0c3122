import type { Sides } from './sides';

export const PROJECT_EXTENSION = '.afara';

export const METHODS = ['auto', 'procrustes', 'adversarial'] as const;
export type Method = (typeof METHODS)[number];

export const NORMALIZATIONS = ['center', 'unit', 'none'] as const;
export type Normalization = (typeof NORMALIZATIONS)[number];

export const ADVERSARIAL_PRESETS = ['laptop', 'paper', 'muse'] as const;
export type AdversarialPreset = (typeof ADVERSARIAL_PRESETS)[number];

export const RETRIEVALS = ['best', 'csls', 'nn', 'isf'] as const;
export type Retrieval = (typeof RETRIEVALS)[number];

export interface AlignOptions {
  method: Method;
  /** Rounds of refinement. When absent, the method decides. */
  rounds?: number;
  normalize: Normalization;
  maxWords: number;
  seed: number;
  preset: AdversarialPreset;
  /** Whether spelling counts as evidence for a proposal. */
  spelling: boolean;
}

export const DEFAULT_OPTIONS: AlignOptions = {
  method: 'auto',
  normalize: 'center',
  maxWords: 200_000,
  seed: 1,
  preset: 'laptop',
  spelling: true,
};

/**
 * Absolute paths. A side is one vector file, or text files and folders to train vectors from; when it is empty, its
 * vectors are trained from the parallel text.
 */
export interface Inputs extends Sides<string[]> {
  anchors: string[];
  parallel: string[];
}

export interface ProjectSettings {
  /** BCP 47 tags; `und` when unknown. */
  languages: Sides<string>;
  inputs: Inputs;
  options: AlignOptions;
}
