import type { Task } from '../../protocol/task';
import { decodeWhole } from '../files/decode';
import { readLimited } from '../files/whole-file';
import { parseDelimited } from './delimited';

export interface Row {
  /** The line of a text file, or the row of a sheet, counted from 1. */
  line: number;
  /** Trimmed, and never all empty. */
  cells: string[];
}

export interface Table {
  rows: Row[];
  /** Only single spaces part the cells, so a phrase spills into the next column. */
  spaced?: boolean;
  /** Commas or semicolons part the cells, so an unquoted list spills into the next column. */
  punctuated?: boolean;
  /** For a workbook: the sheet that was read, and all that hold anything. */
  sheet?: string;
  sheets?: string[];
}

/** The rows of delimited text or of the longest sheet of an `.xlsx`, with titles and headings. */
export async function readTable(file: string, task: Task): Promise<Table> {
  const bytes = await readLimited(file);
  if (isWorkbook(bytes)) return (await import('./workbook')).parseWorkbook(bytes, file, task);
  return parseDelimited(decodeWhole(bytes, file), file);
}

/** A zip archive, or the compound file of older and of password-protected workbooks. */
export function isWorkbook(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}
