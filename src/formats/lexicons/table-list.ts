import { commonest } from '../../compute/grouping';
import { inputError } from '../../protocol/errors';
import type { Columns, TablePreview } from '../../protocol/exchange';
import { bothSides, otherSide, SIDES, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Annotation } from '../../protocol/verdicts';
import { PHRASE_JOINT } from '../../text/language';
import { SAVE_AS_UNICODE } from '../files/decode';
import type { Row } from '../table/table';
import { guessColumns } from './columns';
import { splitGlosses } from './gloss-lists';
import { cellOf, isReviewSheet, NUMBER, type Layout } from './layout';
import { NO_TRANSLATION, PLACEHOLDER, type ListContext, type WordList } from './listing';
import { withRepeatedColumns } from './repeated-columns';
import { readReviewSheet } from './review-sheet';
import { isProposalNote, NOT_CHECKED } from './signature';

const PREVIEW_ROWS = 8;
const NO_HEADWORD = 'It has no headword. Type one on each row, also where cells are merged or show an error.';
const UNCHECKED = /^(proposed|rejected|disputed)$/i;
const LOST_LETTER = /\?\p{L}|\ufffd/u;
const SPREADSHEET_ERROR = /^#(NAME\?|VALUE!|REF!|N\/A|DIV\/0!|NUM!|NULL!|ERROR!)$/;

/** The pairs of a spreadsheet or of delimited text. */
export function listFromTable(layout: Layout, file: string, context: ListContext, task: Task): WordList {
  const { columns, swapped } = context.columns
    ? { columns: context.columns, swapped: false }
    : guessColumns(layout, context);
  const table = preview(layout, columns);
  const width = table.headings.length;
  if (context.columns && (columns.source === columns.target || SIDES.some((side) => columns[side] >= width)))
    throw inputError({ file }, `The table has ${width} columns.`, 'Choose two different ones among them.');
  if (!layout.sheet) refuseLostLetters(layout.rows, columns, file);
  if (swapped)
    task.warn(`${file}: The columns were read the other way round, since that is how their words fit the languages.`);
  const entries = layout.rows.length;
  return isReviewSheet(layout)
    ? { format: 'review', entries, table, ...readReviewSheet(layout, columns) }
    : {
        format: 'table',
        entries,
        table,
        ...readRows(context.columns ? layout : withRepeatedColumns(layout, columns), columns, context),
      };
}

function readRows(
  layout: Layout,
  columns: Columns,
  { vocabularies }: ListContext,
): Pick<WordList, 'pairs' | 'unusable'> {
  const read: Pick<WordList, 'pairs' | 'unusable'> = { pairs: [], unusable: [] };
  const width = expectedWidth(layout);
  const wordsOf = ({ cells }: Row, side: Side): string[] => {
    const cell = cells[columns[side]];
    if (layout.spaced) return [cell.replace(PHRASE_JOINT, ' ')];
    return layout.onePairToARow ? [cell] : splitGlosses(cell, vocabularies?.[side]);
  };
  for (const row of layout.rows) {
    const { line, cells } = row;
    const problem = problemOf(row, layout, columns, width);
    if (problem) {
      read.unusable.push({ line, text: cells.filter(Boolean).join(' '), reason: problem });
      continue;
    }
    const annotation = layout.roles.length ? annotationOf(row, layout) : undefined;
    for (const source of wordsOf(row, 'source'))
      for (const target of wordsOf(row, 'target')) read.pairs.push({ source, target, line, ...annotation });
  }
  return read;
}

/** Where only spaces part the cells, a third one is taken for a column only under a heading, or as a number. */
function expectedWidth({ headings, rows, spaced }: Layout): number {
  if (!spaced) return Math.max(headings?.length ?? 2, commonest(rows.map(({ cells }) => cells.length)) ?? 2);
  const isScored = ({ cells }: Row): boolean => cells.filter((cell) => !NUMBER.test(cell)).length <= 2;
  return headings?.length ?? Math.max(2, commonest(rows.filter(isScored).map(({ cells }) => cells.length)) ?? 2);
}

function annotationOf(row: Row, layout: Layout): Annotation {
  const example = bothSides((side) => cellOf(row, layout, `${side}Example`));
  return {
    note: cellOf(row, layout, 'note'),
    partOfSpeech: cellOf(row, layout, 'partOfSpeech'),
    example: example.source || example.target ? example : undefined,
  };
}

function problemOf(row: Row, layout: Layout, columns: Columns, width: number): string | undefined {
  const { cells } = row;
  if (layout.spaced && cells.length > 1 && cells.length !== width)
    return 'Spaces do not show where the translation starts. Put a tab between the two languages.';
  if (layout.punctuated && cells.slice(width).some(Boolean))
    return 'It has more cells than the other rows. Put quotation marks around a cell that holds a comma or semicolon.';
  const filled = SIDES.filter((side) => cells[columns[side]]);
  if (filled.some((side) => SPREADSHEET_ERROR.test(cells[columns[side]])))
    return 'The spreadsheet took a word for a formula. Format the cell as text, and type it again.';
  if (filled.length === 0) return 'It has no word in either language.';
  if (filled.length === 1) return columns[filled[0]] < columns[otherSide(filled[0])] ? NO_TRANSLATION : NO_HEADWORD;
  // In a bare list of pairs, as MUSE's are, punctuation is a word. So it is in our own exports.
  const isTyped = !layout.onePairToARow && (layout.headings ?? layout.sheet);
  if (isTyped && SIDES.some((side) => PLACEHOLDER.test(cells[columns[side]]))) return NO_TRANSLATION;
  if (isProposalNote(cellOf(row, layout, 'note'))) return NOT_CHECKED;
  const status = cellOf(row, layout, 'status');
  return status && UNCHECKED.test(status) ? `It is marked as ${status}, not as checked.` : undefined;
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

function preview({ sheet, sheets, headings = [], rows }: Layout, columns: Columns): TablePreview {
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
