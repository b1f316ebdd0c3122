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
  /** For a workbook: the sheet that was read, and all that hold anything. */
  sheet?: string;
  sheets?: string[];
}

/** The rows of delimited text or of an `.xlsx` sheet (the longest, unless one is named), with titles and headings. */
export async function readTable(file: string, sheet?: string): Promise<Table> {
  const bytes = await readLimited(file);
  if (isWorkbook(bytes)) return (await import('./workbook')).parseWorkbook(bytes, file, sheet);
  return parseDelimited(decodeWhole(bytes, file), file);
}

/** A zip archive, or the compound file of older and of password-protected workbooks. */
export function isWorkbook(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}
