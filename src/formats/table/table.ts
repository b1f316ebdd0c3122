import { readFile, stat } from 'node:fs/promises';
import { inputError } from '../../protocol/errors';
import { decodeWhole } from '../decode';
import { parseDelimited } from './delimited';

export const MAX_TABLE_BYTES = 256 * 2 ** 20;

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

export async function readLimited(file: string, maxBytes = MAX_TABLE_BYTES): Promise<Buffer> {
  const stats = await stat(file);
  if (stats.isDirectory()) throw inputError({ file }, 'This is a folder.', 'Choose a file.');
  if (stats.size > maxBytes) {
    throw inputError(
      { file },
      `A file of this kind may take at most ${maxBytes / 2 ** 20} MB.`,
      'Check that this is the right file, or split it.',
    );
  }
  return readFile(file);
}

/** A zip archive, or the compound file of older and of password-protected workbooks. */
export function isWorkbook(bytes: Buffer): boolean {
  return ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));
}
