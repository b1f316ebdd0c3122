import { unzipSync } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { AfaraError, inputError } from '../../protocol/errors';
import { MAX_WHOLE_BYTES } from '../files/whole-file';
import type { Row, Table } from './table';

export async function parseWorkbook(bytes: Buffer, file: string, name?: string): Promise<Table> {
  const tables = (await parseSheets(bytes, file))
    .map(({ sheet, data }) => ({ sheet, rows: rowsOf(data) }))
    .filter(({ rows }) => rows.length);
  const sheets = tables.map(({ sheet }) => sheet);
  const length = ({ rows }: Table): number => rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length;
  if (name === undefined) return { rows: [], ...tables.sort((a, b) => length(b) - length(a)).at(0), sheets };
  const named = tables.find(({ sheet }) => sheet === name);
  if (!named)
    throw inputError({ file }, `No sheet named "${name}" holds anything.`, `Choose one of: ${sheets.join(', ')}.`);
  return { ...named, sheets };
}

async function parseSheets(bytes: Buffer, file: string): Promise<Sheet<string>[]> {
  try {
    refuseHuge(bytes, file);
    return await readWorkbook(new Uint8Array(bytes).buffer, { parseNumber: (written) => written });
  } catch (error) {
    if (error instanceof AfaraError) throw error;
    throw inputError(
      { file },
      'This is not a readable .xlsx workbook: it is damaged, has a password, or is of another kind, such as .xls or .ods.',
      'Open it in a spreadsheet program, and save it as .xlsx.',
    );
  }
}

function refuseHuge(bytes: Buffer, file: string): void {
  let unpacked = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (/\.(xml|rels)$/.test(name)) unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_WHOLE_BYTES) {
    throw inputError(
      { file },
      `A workbook may unpack to at most ${MAX_WHOLE_BYTES / 2 ** 20} MB.`,
      'Save the sheet that you need as "CSV UTF-8".',
    );
  }
}

function rowsOf(data: unknown[][]): Row[] {
  return data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A spreadsheet turns the typed words "true" and "false" into values. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return (cell.toJSON() as string | null)?.slice(0, 10) ?? '';
  if (typeof cell === 'boolean') return String(cell);
  return typeof cell === 'string' ? cell.replace(/\r\n?/g, '\n').trim() : '';
}
