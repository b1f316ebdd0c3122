import type { Pair, Side } from './sides';

export type PairRuling = 'accept' | 'reject' | 'add';
export type HeadwordRuling = 'defer' | 'flag' | 'no-equivalent' | 'not-a-headword';

export interface Annotation {
  note?: string;
  partOfSpeech?: string;
  /** The sentence kept with the entry, in one language or both. */
  example?: Partial<Pair>;
}

/** The entry of another program's dictionary that a pair was imported from. */
export interface Origin {
  /** The side that held the headword there. */
  side: Side;
  id?: string;
  guid?: string;
  senseId?: string;
  modified?: string;
  /** The homograph number. */
  order?: string;
  /** Whether the headword stood as a citation form. */
  citation?: boolean;
  /** For a subsense. */
  parentSenseId?: string;
  /** The sense's whole gloss, which may be a list. */
  gloss?: string;
  /** Whether the sense had only a definition. */
  definition?: boolean;
  writingSystems?: Partial<Pair>;
}

/** Words stand as they were typed. */
export interface PairVerdict extends Pair, Annotation {
  ruling: PairRuling;
  origin?: Origin;
}

export interface HeadwordVerdict {
  ruling: HeadwordRuling;
  side: Side;
  word: string;
  note?: string;
  origin?: Origin;
}

export type Verdict = PairVerdict | HeadwordVerdict;

export const isOnPair = (verdict: Verdict): verdict is PairVerdict => 'source' in verdict;
export const accepts = ({ ruling }: Verdict): boolean => ruling === 'accept' || ruling === 'add';
/** Says that a headword is to have no translation at all. */
export const closes = ({ ruling }: Verdict): boolean => ruling === 'no-equivalent' || ruling === 'not-a-headword';

/** How a verdict was given. */
export type Channel = 'workbench' | 'bulk' | 'hover' | 'editor' | 'command-line' | 'import';

export type PairStatus = 'accepted' | 'rejected' | 'disputed' | 'anchor' | 'proposed';

/** A pair with all that is known of it. */
export interface Entry extends Pair, Annotation {
  status: PairStatus;
  reviewers: string[];
  /** When the latest verdict that stands on it was given, as an ISO 8601 time. */
  modified?: string;
  origin?: Origin;
  confidence?: number;
}

export interface Disagreement {
  /** The verdicts that stand against each other, all on one pair or headword. */
  verdicts: (Verdict & { reviewer: string; time: string })[];
}
