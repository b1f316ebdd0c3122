import { inputError } from '../../protocol/errors';
import type { Columns, TablePreview } from '../../protocol/exchange';
import { bothSides, SIDES } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Annotation } from '../../protocol/verdicts';
import { SAVE_AS_UNICODE } from '../decode';
import { commonest } from '../table/delimited';
import type { Row, Table } from '../table/table';
import { splitGlosses } from './gloss-lists';
import type { Role } from './headings';
import { findLayout, guessColumns, type Layout } from './layout';
import { NO_TRANSLATION, type ListContext, type UnusableRow, type WordList } from './listing';

const PREVIEW_ROWS = 8;
const UNCHECKED = /^(proposed|rejected|disputed)$/i;
const LOST_LETTER = /\?\p{L}|\ufffd/u;
const SPREADSHEET_ERROR = /^#(NAME\?|VALUE!|REF!|N\/A|DIV\/0!|NUM!|NULL!|ERROR!)$/;

/** The pairs of a spreadsheet or of delimited text. */
export function listFromTable(table: Table, file: string, context: ListContext, task: Task): WordList {
  const layout = findLayout(table, context);
  const { columns, swapped } = context.columns
    ? { columns: context.columns, swapped: false }
    : guessColumns(layout, context);
  const list: WordList = {
    format: 'table',
    entries: layout.rows.length,
    pairs: [],
    unusable: [],
    table: preview(table, layout, columns),
  };
  const width = list.table?.headings.length ?? 0;
  if (context.columns && (columns.source === columns.target || SIDES.some((side) => columns[side] >= width)))
    throw inputError({ file }, `The table has ${width} columns.`, 'Choose two different ones among them.');
  if (!table.sheet) refuseLostLetters(layout.rows, columns, file);
  if (swapped)
    task.warn(`${file}: The columns were read the other way round, since that is how their words fit the languages.`);

  const spacedWidth = table.spaced
    ? Math.max(2, commonest(layout.rows.map(({ cells }) => cells.length)) ?? 2)
    : undefined;
  // Our own tables hold one pair to a row, so a comma there belongs to its phrase.
  const onePairToARow = table.spaced || (layout.roles.includes('status') && layout.roles.includes('reviewer'));
  for (const row of layout.rows) {
    const problem = problemOf(row, layout, columns, spacedWidth);
    if (problem) {
      list.unusable.push({ line: row.line, text: row.cells.filter(Boolean).join(' '), ...problem });
      continue;
    }
    const words = bothSides((side) => {
      const cell = row.cells[columns[side]];
      return onePairToARow ? [cell] : splitGlosses(cell, context.vocabularies?.[side]);
    });
    const annotation = layout.headings && annotationOf(row, layout);
    for (const source of words.source)
      for (const target of words.target) list.pairs.push({ source, target, line: row.line, ...annotation });
  }
  return list;
}

export function cellOf({ cells }: Row, { roles }: Layout, role: Role): string | undefined {
  return cells[roles.indexOf(role)] || undefined;
}

export function annotationOf(row: Row, layout: Layout): Annotation {
  const example = bothSides((side) => cellOf(row, layout, `${side}Example`));
  return {
    note: cellOf(row, layout, 'note'),
    partOfSpeech: cellOf(row, layout, 'partOfSpeech'),
    example: example.source || example.target ? example : undefined,
  };
}

function problemOf(
  row: Row,
  layout: Layout,
  columns: Columns,
  spacedWidth?: number,
): Omit<UnusableRow, 'line' | 'text'> | undefined {
  const { cells } = row;
  if (spacedWidth && cells.length > 1 && cells.length !== spacedWidth)
    return { reason: 'Spaces do not show where the translation starts. Put a tab between the two languages.' };
  const filled = SIDES.filter((side) => cells[columns[side]]);
  if (filled.some((side) => SPREADSHEET_ERROR.test(cells[columns[side]])))
    return { reason: 'The spreadsheet took a word for a formula. Format the cell as text, and type it again.' };
  if (filled.length < 2) {
    const side = filled.at(0);
    if (!side) return { reason: 'It has no word in either language.' };
    return { reason: NO_TRANSLATION, headword: { side, word: cells[columns[side]] } };
  }
  const status = cellOf(row, layout, 'status');
  return status && UNCHECKED.test(status) ? { reason: `It is marked as ${status}, not as checked.` } : undefined;
}

/** A code page writes `?` for each letter that it lacks, and leaves no letter beyond Latin-1. */
function refuseLostLetters(rows: Row[], columns: Columns, file: string): void {
  for (const side of SIDES) {
    const word = ({ cells }: Row): string => cells[columns[side]] ?? '';
    const partly = rows.filter((row) => LOST_LETTER.test(word(row)));
    const wholly = rows.filter((row) => /^\?[? ]*$/.test(word(row)));
    const damaged = wholly.length > Math.max(1, rows.length / 2) ? wholly : partly;
    if (damaged.length <= rows.length / 50 || rows.some((row) => /[\u0100-\u1fff\u2c00-\ud7ff]/.test(word(row))))
      continue;
    throw inputError(
      { file, line: damaged[0].line },
      `The file was saved in a code page that lost letters, as in "${word(damaged[0])}".`,
      SAVE_AS_UNICODE,
    );
  }
}

function preview({ sheet, sheets }: Table, { headings = [], rows }: Layout, columns: Columns): TablePreview {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headings.length);
  const padded = (cell: (column: number) => string): string[] =>
    Array.from({ length: width }, (_, column) => cell(column));
  return {
    headings: padded((column) => headings[column] || `Column ${column + 1}`),
    sample: rows.slice(0, PREVIEW_ROWS).map(({ cells }) => padded((column) => cells[column] ?? '')),
    columns,
    sheet,
    sheets,
  };
}
