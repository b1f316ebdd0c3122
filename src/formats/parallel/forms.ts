import { inputError } from '../../protocol/errors';
import type { Sides } from '../../protocol/sides';
import { silentTask, type Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { refuseMarkup } from '../files/documents';
import { readTable, type Row } from '../table/table';
import { readLines } from '../text/lines';
import { listTextFiles } from '../text/text-files';
import { isUsfm } from '../text/usfm';
import { findColumns, pairInRow, type SentenceColumns } from './columns';
import type { Batch } from './sentence-pair';
import { isTmx, readTmx } from './tmx';
import type { OneLanguage } from './two-texts';

const SPREADSHEET = /\.(csv|xlsx)$/i;
const SEPARATORS = ['|||', '\t'];

/** A file that holds both languages. */
export interface BothLanguages {
  path: string;
  batches: AsyncIterable<Batch> | Batch[];
  /** So many of the first rows are a title and headings, which give no pair and are no fault. */
  headingRows?: number;
}

/** Tells the form of a file or folder from its content. */
export async function openPath(
  path: string,
  languages: Sides<Language>,
  task: Task,
): Promise<BothLanguages | OneLanguage> {
  if (SPREADSHEET.test(path)) return openSpreadsheet(path, languages, task);
  const files = await listTextFiles([path]);
  if (files[0] !== path) {
    // A Bible's folder may hold a licence or a README too.
    for (const file of files) if (isUsfm(await firstLines(file))) return { path, form: 'usfm' };
    return { path, form: 'lines' };
  }
  const lines = await firstLines(path);
  if (isUsfm(lines)) return { path, form: 'usfm' };
  if (isTmx(lines)) return { path, batches: readTmx(path, languages, task) };
  refuseMarkup(lines, path);
  if (!lines.some(isWritten)) throw inputError({ file: path }, 'This file is empty.', 'Choose another.');
  return openLines(path, languages, task);
}

/** Looks on for as long as only one column has text: a Bible's translation may start with the New Testament. */
async function openLines(path: string, languages: Sides<Language>, task: Task): Promise<BothLanguages | OneLanguage> {
  let oneLanguage: OneLanguage | undefined;
  for await (const { first, lines } of readLines(path, silentTask)) {
    const written = lines.filter(isWritten);
    const separator = SEPARATORS.find(
      (each) => 2 * written.filter((line) => line.includes(each)).length >= written.length,
    );
    if (!separator || written.length === 0) break;
    const rows = splitRows(lines, first, separator).filter(({ cells }) => cells.some(isWritten));
    const columns = findColumns(rows, path, languages);
    if (columns.sentences.length === 2)
      return { path, batches: readSeparated(path, separator, columns, task), headingRows: columns.headingLine };
    if (columns.reference !== undefined) oneLanguage ??= { path, form: 'references', columns };
  }
  return oneLanguage ?? { path, form: 'lines' };
}

function isWritten(text: string): boolean {
  return /\S/.test(text);
}

async function firstLines(file: string): Promise<string[]> {
  for await (const { lines } of readLines(file, silentTask)) return lines;
  return [];
}

function splitRows(lines: string[], first: number, separator: string): Row[] {
  return lines.map((line, index) => ({ line: first + index, cells: line.split(separator) }));
}

async function* readSeparated(
  file: string,
  separator: string,
  columns: SentenceColumns,
  task: Task,
): AsyncGenerator<Batch> {
  /** Held back, since blank lines at the end of the file are no pairs. */
  let blanks: undefined[] = [];
  for await (const { first, lines } of readLines(file, task)) {
    const end = lines.findLastIndex(isWritten) + 1;
    if (end > 0) {
      yield [
        ...blanks,
        ...splitRows(lines.slice(0, end), first, separator).map((row) => pairInRow(row, file, columns)),
      ];
      blanks = [];
    }
    blanks = blanks.concat(lines.slice(end).map(() => undefined));
  }
}

async function openSpreadsheet(file: string, languages: Sides<Language>, task: Task): Promise<BothLanguages> {
  const { rows, spaced } = await readTable(file, task);
  const columns = findColumns(rows, file, languages);
  if (spaced || columns.sentences.length < 2)
    throw inputError({ file }, 'This table does not have two columns of sentences.', 'Give each language a column.');
  const headingRows = rows.filter(({ line }) => line <= columns.headingLine).length;
  return { path: file, batches: [rows.map((row) => pairInRow(row, file, columns))], headingRows };
}
