import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeWorkbook, { type Feature, type Row } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  insertElementMarkupAccordingToOrderOfSiblings,
  sanitizeTextContent,
} from 'write-excel-file/utility';
import { AfaraError } from '../../protocol/errors';
import type { Cell, Sheet } from './sheet';

/** Excel's own limit. */
const MAX_ROWS = 1_048_576;
/** The format under which whatever is typed stays text, even `-ed` or `=ni`. */
const TEXT = '@';
/** A workbook reads `_x0041_` as A, unless its first underscore is itself escaped. */
const ESCAPE_LIKE = /_(?=x[\da-f]{4}_)/gi;
const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';

export async function formatWorkbook(sheet: Sheet): Promise<Uint8Array> {
  const { name, preamble = [], columns } = sheet;
  const cellOf = (value: Cell, column: number): Row[number] => {
    if (typeof value === 'number') return value;
    // Only a sheet that is to be filled in needs its empty cells.
    if (!value && !preamble.length) return null;
    return {
      value: value.replace(ESCAPE_LIKE, '_x005F_'),
      type: String,
      format: TEXT,
      backgroundColor: columns[column].choices && '#FFF8DC',
    };
  };
  const rows: Row[] = [
    ...preamble.map((row) => row.map((value) => ({ value, type: String, format: TEXT }))),
    columns.map(({ heading }) => ({ value: heading, fontWeight: 'bold' as const, backgroundColor: '#E3E8EF' })),
  ];
  const stickyRowsCount = rows.length;
  for await (const batch of sheet.batches) {
    for (const row of batch) rows.push(row.map(cellOf));
    if (rows.length > MAX_ROWS)
      throw new AfaraError('input', `A workbook holds at most ${MAX_ROWS} rows. Export fewer headwords, or as CSV.`);
  }
  return writeWorkbook(
    rows,
    { sheet: name, columns: columns.map(({ width }) => ({ width })), stickyRowsCount },
    { features: [choiceLists(sheet, stickyRowsCount, rows.length)] },
  ).toBuffer();
}

/** Offers each column's choices in its cells from row `start` up to `end`. Other text may still be typed. */
function choiceLists({ columns }: Sheet, start: number, end: number): Feature<Stream | Buffer | Blob> {
  const lists = columns.flatMap(({ choices }, column) => {
    if (!choices || start === end) return [];
    const cells = `${getCellAddress(start, column)}:${getCellAddress(end - 1, column)}`;
    const formula = `<formula1>"${sanitizeTextContent(choices.join(','))}"</formula1>`;
    return `<dataValidation type="list" allowBlank="1" sqref="${cells}">${formula}</dataValidation>`;
  });
  const markup = `<dataValidations count="${lists.length}">${lists.join('')}</dataValidations>`;
  const order = getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [];
  const transform = (xml: string): string =>
    lists.length ? insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet') : xml;
  return { files: { transform: { [SHEET_FILE]: { transform } } } };
}
