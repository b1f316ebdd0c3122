import { unzipSync } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { AfaraError, inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { decodeText } from '../files/decode';
import { MAX_WHOLE_BYTES } from '../files/whole-file';
import type { Row, Table } from './table';

/** A million rows of twenty columns. */
const MAX_CELLS = 20_000_000;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** The longest sheet, unless one is named. */
export async function parseWorkbook(bytes: Buffer, file: string, task: Task, name?: string): Promise<Table> {
  const tables = (await parseSheets(bytes, file))
    .map(({ sheet, data }) => ({ sheet, rows: rowsOf(data) }))
    .filter(({ rows }) => rows.length);
  const sheets = tables.map(({ sheet }) => sheet);
  const length = ({ rows }: Table): number => rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length;
  if (name === undefined) {
    const longest = tables.sort((a, b) => length(b) - length(a)).at(0);
    const others = sheets.filter((sheet) => sheet !== longest?.sheet);
    if (longest && others.length)
      task.warn(`${file}: Only the longest sheet, "${longest.sheet}", was read. The others are: ${others.join(', ')}.`);
    return { rows: [], ...longest, sheets };
  }
  const named = tables.find(({ sheet }) => sheet === name);
  if (!named)
    throw inputError({ file }, `No sheet named "${name}" holds anything.`, `Choose one of: ${sheets.join(', ')}.`);
  return { ...named, sheets };
}

async function parseSheets(bytes: Buffer, file: string): Promise<Sheet<string>[]> {
  try {
    refuseHuge(bytes, file);
    refuseStrayCells(bytes, file);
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

/** The reader fills in a sheet's whole rectangle, which one cell in a far corner makes larger than memory. */
function refuseStrayCells(bytes: Buffer, file: string): void {
  let cells = 0;
  for (const xml of Object.values(unzipSync(bytes, { filter: ({ name }) => /worksheets\/[^/]+\.xml$/.test(name) }))) {
    let [column, row] = ['', ''];
    for (const [, letters, number] of decodeText(xml).matchAll(FILLED_CELL)) {
      if (letters.length > column.length || (letters.length === column.length && letters > column)) column = letters;
      row = number;
    }
    cells += Number(row) * Array.from(column).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    if (cells > MAX_CELLS)
      throw inputError(
        { file },
        `A sheet reaches to column ${column} and row ${row}, and a workbook may span at most ${MAX_CELLS / 1e6} million cells.`,
        'Delete any stray cells there, or copy the table into a new workbook.',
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
