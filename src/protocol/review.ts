import type { AccuracyEstimate, AlignmentSummary, Candidate, Neighbourhood } from './alignment';
import type { Example } from './corpus';
import type { ProjectSettings } from './settings';
import type { Pair, Side, Sides } from './sides';
import type { Annotation, Channel, Disagreement, HeadwordRuling, PairStatus, Verdict } from './verdicts';

/** Proposals are made unasked for this many of the most frequent headwords, and a bulk verdict reaches no further. */
export const PROPOSED_AHEAD = 20_000;

export interface LanguageInfo {
  tag: string;
  name: string;
  direction: 'ltr' | 'rtl';
  /** Letters and combining marks that a common keyboard lacks. */
  specialCharacters: string[];
}

export interface Overview {
  name: string;
  settings: ProjectSettings;
  languages: Sides<LanguageInfo>;
  /** Absent when there is no alignment at hand: verdicts can still be read and given. */
  alignment?: AlignmentSummary;
  /** Whether verdicts or inputs have changed since the alignment. */
  stale: boolean;
  reviewers: string[];
  disagreements: number;
  /** Damaged log lines, missing inputs and the like. */
  problems: string[];
}

export interface Translation extends Partial<Omit<Candidate, 'word'>>, Annotation {
  word: string;
  status: PairStatus;
  reviewers: string[];
}

export type HeadwordStatus = 'undecided' | 'checked' | 'disputed' | HeadwordRuling;

export interface Headword {
  word: string;
  status: HeadwordStatus;
  /** 1 for the most frequent word; absent for a word with no vector. */
  frequencyRank?: number;
  note?: string;
  /** Checked translations first, then anchors and proposals, then rejected ones. */
  translations: Translation[];
  /** Its proposals are still to come. */
  pending?: boolean;
}

export interface ListQuery {
  side: Side;
  order: 'queue' | 'frequency' | 'alphabetical' | 'confidence';
  /** Matches headwords and their translations, whatever their marks. */
  search?: string;
  /** `anchor` and `rejected` pick the headwords that have such a pair. */
  status?: HeadwordStatus | 'anchor' | 'rejected';
  minConfidence?: number;
  reviewer?: string;
  /** Only headwords whose first proposal is a hub. */
  hubsOnly?: boolean;
  /** Only these headwords, as when a diagnostic leads to its words. */
  words?: string[];
}

/** A list keeps its order for as long as it is open, so that no row moves; its rows show the present state. */
export interface OpenList {
  id: number;
  total: number;
}

export interface HeadwordDetail extends Headword {
  neighbourhood?: Neighbourhood;
}

export interface ReviewProgress {
  headwords: number;
  checked: number;
  entries: number;
  /** Percent of running text that the checked headwords cover; by Zipf's law when `estimated`. */
  textCovered: { percent: number; estimated: boolean };
  frequentMissing: string[];
  estimates: (AccuracyEstimate & { time: string; anchors: number })[];
}

/** What a hover shows for the word or phrase at a place in a line. */
export interface Lookup {
  side: Side;
  start: number;
  end: number;
  headword: Headword;
  /** The same letters with other marks. */
  spellings: Headword[];
  example?: Example;
}

export interface InlineGloss {
  /** Where the word or phrase ends in its line. */
  end: number;
  gloss: string;
  checked: boolean;
}

export interface UndoState {
  canUndo: boolean;
  canRedo: boolean;
}

/** Resolves only once the step is on disk. */
export interface Step extends UndoState {
  verdicts: Verdict[];
}

/** Requests that never wait behind a job. */
export interface ReviewApi {
  overview(): Promise<Overview>;
  /** With `keep`, rows 0 to `row` of that open list stay as they are, and only the rest is ranked afresh. */
  openList(query: ListQuery, keep?: { list: number; row: number }): Promise<OpenList>;
  /** In a `hurry`, rows whose candidates take long come back `pending`. Each further request completes more of them. */
  page(list: number, start: number, count: number, hurry?: boolean): Promise<Headword[]>;
  headword(side: Side, word: string): Promise<HeadwordDetail>;
  /** Concordance lines for one word, or parallel sentences for a pair. */
  examples(words: Partial<Pair>, limit: number): Promise<Example[]>;
  /** Words that start with `typed`, whatever their marks. */
  complete(side: Side, typed: string): Promise<string[]>;
  /** Spends a moment on the proposals that `firstProposals` would wait for, and gives the share of them that is made. */
  prepareFirstProposals(list: number): Promise<number>;
  /** The first proposal of each undecided headword of a list, for a bulk verdict. */
  firstProposals(list: number, selection: { minConfidence?: number }): Promise<Pair[]>;
  /** One step, undone as one. Each verdict replaces the reviewer's own on its subject, or with `settle` everyone's. */
  record(reviewer: string, verdicts: Verdict[], channel: Channel, settle?: boolean): Promise<Step>;
  /** The step's verdicts are empty when there is nothing to undo. */
  undo(reviewer: string): Promise<Step>;
  redo(reviewer: string): Promise<Step>;
  undoState(reviewer: string): Promise<UndoState>;
  disagreements(): Promise<Disagreement[]>;
  progress(side: Side): Promise<ReviewProgress>;
  /** For each of `sides`, the longest known phrase or word around `offset`. */
  lookUp(line: string, offset: number, sides: Side[]): Promise<Lookup[]>;
  /** For each line, a short gloss after each word that has a checked or confident translation. */
  inlineGlosses(lines: string[], sides: Side[]): Promise<InlineGloss[][]>;
}
