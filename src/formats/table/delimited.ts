import Papa from 'papaparse';
import { inputError } from '../../protocol/errors';
import { lineCounter } from '../files/decode';
import { refuseManyRows } from '../files/whole-file';
import { guessSeparator, withoutListMarks } from './separator';
import type { Row, Table } from './table';

export const FILLED_LINE = /[^\s,;].*/g;
const LONE_QUOTE = /(?:^|\t)"(?:\t|$)/m;
/** Quoted text is matched whole, and kept. */
const SPACE_BEFORE_QUOTE = /("[^"]*")|(?<=[,;|]) +(?=")/g;
const EXCEL_SEPARATOR_LINE = /^"?sep=([,;|\t])"?(?=\n)/;
const MARKDOWN_RULE = /^[-:]{4,}$/;
/** What a spreadsheet program would take for a formula, after any apostrophes that already guard it. */
const FORMULA = /^'*[=+\-@]./s;

/** Tells the separator from the text. `"`, `,`, `;` and `#` may be words where spaces or tabs part the cells. */
export function parseDelimited(text: string, file: string): Table {
  refuseManyRows(text, FILLED_LINE, file);
  const declared = EXCEL_SEPARATOR_LINE.exec(text);
  const body = withoutListMarks(text.slice(declared?.[0].length));
  const separator = declared?.[1] ?? guessSeparator(body);
  if (separator === ' ') return { rows: splitLines(body, splitOnSpaces), spaced: true };
  if (separator instanceof RegExp) return { rows: splitLines(body, (line) => line.trim().split(separator)) };
  const rows =
    separator === '\t' ? parseTabbed(body) : parseStrictly(body.replace(SPACE_BEFORE_QUOTE, '$1'), separator, file);
  for (const row of rows) row.cells = row.cells.map(unguardFormula);
  if (separator === '|') return { rows: rows.filter(({ cells }) => !MARKDOWN_RULE.test(cells.join(''))) };
  return { rows, punctuated: separator !== '\t' };
}

/** With the quoting of RFC 4180. */
export function parseStrictly(text: string, delimiter: string, file: string): Row[] {
  const { rows, faultyLine } = parseQuoted(text, delimiter);
  if (!faultyLine) return rows;
  throw inputError(
    { file, line: faultyLine },
    'A quotation mark opens a cell here, and the cell does not end with one.',
    'Close or remove it, or save the file as .xlsx.',
  );
}

/** Lines of delimited text, each with its line end. */
export function formatDelimited(rows: string[][], delimiter: string): string {
  const newline = delimiter === ',' ? '\r\n' : '\n';
  return rows.length ? Papa.unparse(rows, { delimiter, newline }) + newline : '';
}

/** Keeps a suffix such as `-ed` or a clitic such as `=ni` from being run as a formula. Reading takes the guard off. */
export function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A no-break space may stand inside a word of a vector file, so it parts cells only where nothing else does. */
function splitOnSpaces(line: string): string[] {
  const cells = line.trim().split(/[ \t]+/);
  return cells.length > 1 ? cells : cells[0].split(/\s+/);
}

export function splitLines(text: string, split: (line: string) => string[]): Row[] {
  const rows: Row[] = [];
  text.split('\n').forEach((line, index) => addRow(rows, index + 1, split(line)));
  return rows;
}

function parseQuoted(text: string, delimiter: string): { rows: Row[]; faultyLine?: number } {
  const rows: Row[] = [];
  const lineAt = lineCounter(text);
  let start = 0;
  let faultyLine: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      const line = lineAt(start);
      start = meta.cursor;
      if (!errors.length) return addRow(rows, line, data);
      faultyLine = line;
      parser.abort();
    },
  });
  return { rows, faultyLine };
}

/** Spreadsheet programs quote some cells of tab-separated text; elsewhere a quotation mark is only text. */
function parseTabbed(text: string): Row[] {
  if (text.includes('"') && !LONE_QUOTE.test(text)) {
    const { rows, faultyLine } = parseQuoted(text, '\t');
    // Two quotation marks that are only text would swallow the tabs and line ends between them.
    const swallowed = ({ cells }: Row): boolean =>
      cells.some(
        (cell) => cell.includes('\t') && (cell.includes('\n') || cells.length < Math.max(2, rows[0].cells.length)),
      );
    if (!faultyLine && !rows.some(swallowed)) return rows;
  }
  return splitLines(text, (line) => line.split('\t'));
}

function addRow(rows: Row[], line: number, written: string[]): void {
  const cells = written.map((cell) => cell.trim());
  if (cells.some(Boolean)) rows.push({ line, cells });
}
