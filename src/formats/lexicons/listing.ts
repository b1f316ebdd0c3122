import type { ImportFormat, ReadingChoices, RowProblem, TablePreview } from '../../protocol/exchange';
import type { Pair, Side, Sides } from '../../protocol/sides';
import type { Annotation, Origin, Verdict } from '../../protocol/verdicts';
import type { Language } from '../../text/language';
import type { Vocabulary } from '../../text/vocabulary';

export interface ListContext extends ReadingChoices {
  languages: Sides<Language>;
  /** They settle swapped columns, headings and titles. */
  vocabularies?: Sides<Vocabulary>;
}

/** Words stand as they were typed. */
export interface ListedPair extends Pair, Annotation {
  line: number;
  origin?: Origin;
}

export interface UnusableRow extends RowProblem {
  /** A dictionary's headword that lacks only its translation. */
  headword?: { side: Side; word: string; origin?: Origin };
}

export interface LineVerdict {
  line: number;
  verdict: Verdict;
}

export interface WordList {
  format: ImportFormat;
  /** Rows of a table under its headings, or entries of a dictionary. */
  entries: number;
  /** In the order of the file, with any repeats. */
  pairs: ListedPair[];
  unusable: UnusableRow[];
  table?: TablePreview;
  /** What a review sheet holds. Its `pairs` are those that were accepted or added. */
  review?: { reviewer?: string; verdicts: LineVerdict[] };
}

export const NO_TRANSLATION = 'It has no translation.';
/** What people type for a word that they do not know yet. */
export const PLACEHOLDER = /^(?:[([]?[?？\p{Pd}.… ]+[)\]]?|n\/a)$/iu;
