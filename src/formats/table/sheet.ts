import { writeOutput } from '../files/output-file';
import { formatDelimited, guardFormula } from './delimited';

export type Cell = string | number;

/** A table to be written, whether as delimited text or as a workbook. */
export interface Sheet {
  name: string;
  /** Rows above the headings. */
  preamble?: string[][];
  /** `width` is in characters. A column with `choices` offers them in a list. */
  columns: { heading: string; width: number; choices?: string[] }[];
  batches: AsyncIterable<Cell[][]>;
}

export async function writeSheet(kind: 'csv' | 'tsv' | 'xlsx', file: string, sheet: Sheet): Promise<void> {
  if (kind === 'xlsx') await writeOutput(file, await (await import('./workbook-writer')).formatWorkbook(sheet));
  else await writeOutput(file, formatAsText(sheet, kind === 'csv' ? ',' : '\t'));
}

/** Excel reads CSV as UTF-8 only after a byte-order mark. */
async function* formatAsText({ preamble = [], columns, batches }: Sheet, delimiter: ',' | '\t'): AsyncIterable<string> {
  const format = (rows: Cell[][]): string =>
    formatDelimited(
      rows.map((row) => row.map((cell) => guardFormula(String(cell).trim().replaceAll('\t', ' ')))),
      delimiter,
    );
  const titles = preamble.map((row) => columns.map((_, column) => row[column] ?? ''));
  yield (delimiter === ',' ? '\ufeff' : '') + format([...titles, columns.map(({ heading }) => heading)]);
  for await (const rows of batches) yield format(rows);
}
