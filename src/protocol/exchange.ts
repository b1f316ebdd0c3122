import type { Pair, Side, Sides } from './sides';

/** Where several formats share an extension, it stands for the first of them. */
export const EXPORT_FORMATS = [
  { id: 'lift', extension: '.lift', label: 'LIFT', purpose: 'For FieldWorks (FLEx), WeSay and The Combine' },
  { id: 'xlsx', extension: '.xlsx', label: 'Excel workbook', purpose: 'For any spreadsheet program' },
  { id: 'html', extension: '.html', label: 'Printable dictionary', purpose: 'One page to search or print' },
  { id: 'review', extension: '.xlsx', label: 'Review sheet', purpose: 'For a colleague to fill in and send back' },
  { id: 'sfm', extension: '.sfm', label: 'SFM (MDF)', purpose: 'For Toolbox and Lexique Pro' },
  { id: 'csv', extension: '.csv', label: 'CSV', purpose: 'Comma-separated, in UTF-8' },
  { id: 'tsv', extension: '.tsv', label: 'TSV', purpose: 'Tab-separated, in UTF-8' },
  { id: 'omegat', extension: '.txt', label: 'OmegaT glossary', purpose: 'For translators' },
  { id: 'cldf', extension: '.json', label: 'CLDF dictionary', purpose: 'Metadata, with CSV tables beside it' },
  { id: 'muse', extension: '.txt', label: 'MUSE pairs', purpose: 'A word pair on each line, for MUSE and VecMap' },
  { id: 'vec', extension: '.vec', label: 'Aligned vectors', purpose: 'A file for each language, in the shared space' },
  { id: 'npy', extension: '.npy', label: 'Mapping', purpose: 'A NumPy matrix for each language' },
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number]['id'];

export type ImportFormat = 'table' | 'lift' | 'sfm' | 'cldf' | 'review' | 'log';

/** The columns of a table that hold each language's words, counted from 0. */
export type Columns = Sides<number>;

export interface TablePreview {
  /** A name for each column: its heading, or else its number. */
  headings: string[];
  /** The first rows under the headings. */
  sample: string[][];
  /** As chosen, or else as guessed. */
  columns: Columns;
  /** For a workbook: the sheet that was read, and all that hold anything. */
  sheet?: string;
  sheets?: string[];
}

export interface RowProblem {
  line: number;
  /** The row's words. */
  text: string;
  /** A whole sentence. */
  reason: string;
}

/** What a file cannot always tell by itself. */
export interface ReadingChoices {
  columns?: Columns;
  sheet?: string;
  /** The language of a dictionary's headwords. */
  side?: Side;
}

export interface ImportRequest extends ReadingChoices {
  project: string;
  file: string;
}

export interface ImportSummary {
  format: ImportFormat;
  /** Rows of a table, entries of a dictionary or records of a log. */
  entries: number;
  /** Distinct pairs that they give. */
  pairs: number;
  /** Verdicts that are new to the project. */
  added: number;
  /** Verdicts that the project holds already. */
  known: number;
  /** Pairs that can guide the mapping; absent when the vectors are not at hand. */
  anchors?: number;
  /** Imported as entries, but of no use as anchors. */
  notAnchors: RowProblem[];
  /** Rows that give no pair. */
  unusable: RowProblem[];
  /** Rows that go against an earlier verdict, each with what was done about it. */
  conflicts: RowProblem[];
  /** Whose verdicts a review sheet holds, when it says so. */
  reviewer?: string;
  table?: TablePreview;
  warnings: string[];
}

export interface ExportOptions {
  project: string;
  /** The language of the headwords. By default the source in a table; in a dictionary, that of an imported one, or else the one that is not English. */
  side?: Side;
  /** Whether to add proposals for undecided headwords, marked as such. */
  proposals?: boolean;
  /** Proposals for each headword. */
  top?: number;
  /** How many undecided headwords get proposals: the most frequent, or in a review sheet the first of the queue. */
  headwords?: number;
  minConfidence?: number;
  /** The colleague that a review sheet is for. */
  reviewer?: string;
}

export interface LeftOut {
  count: number;
  /** Follows the count, as in "3 disputed pairs: settle them first". */
  reason: string;
  examples: Partial<Pair>[];
}

export interface ExportSummary {
  format: ExportFormat;
  side: Side;
  /** Checked pairs. */
  entries: number;
  /** Proposed pairs. In a preview, the most that there can be. */
  proposals: number;
  /** What the file holds, as in "120 checked entries under 98 Yoruba headwords". */
  contents: string;
  leftOut: LeftOut[];
  warnings: string[];
}

export interface ExchangeJobs {
  /** Says what `importFile` would do, and changes nothing. */
  previewImport(request: ImportRequest): Promise<ImportSummary>;
  /** Takes a word list, dictionary, review sheet or log. A review sheet is recorded under the name in it or else that of `colleague`, and never as the importing `reviewer`'s. */
  importFile(request: ImportRequest & { reviewer: string; colleague?: string }): Promise<ImportSummary>;
  /** Says what `exportFile` would write and leave out, and writes nothing. */
  previewExport(request: ExportOptions & { format: ExportFormat }): Promise<ExportSummary>;
  /** Without `format`, the extension of `file` decides. Some formats are several `files`; a `dryRun` only names them. */
  exportFile(
    request: ExportOptions & { file: string; format?: ExportFormat; dryRun?: boolean },
  ): Promise<ExportSummary & { files: string[] }>;
}
