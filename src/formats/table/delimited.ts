import Papa from 'papaparse';
import { inputError } from '../../protocol/errors';
import { lineCounter } from '../decode';
import type { Row, Table } from './table';

const SAMPLE_LINES = 500;
/** As spreadsheet programs write them, with quoting. */
const DELIMITERS = [';', ',', '|'];
/** As people type them. */
const TYPED_SEPARATORS = [/ (?:=|-|–|—|->|→|\|\|\|) /, /: /, / {2,}/];
const LONE_QUOTE = /(?:^|\t)"(?:\t|$)/m;
const EXCEL_SEPARATOR_LINE = /^"?sep=(.)"?(?=\n)/;
/** What a spreadsheet program would take for a formula, after any apostrophes that already guard it. */
const FORMULA = /^'*[=+\-@]/;

/** Tells the separator from the text. `"`, `,`, `;` and `#` may be words where spaces or tabs part the cells. */
export function parseDelimited(text: string, file: string): Table {
  const declared = EXCEL_SEPARATOR_LINE.exec(text);
  const body = text.slice(declared?.[0].length);
  const separator = declared?.[1] ?? guessSeparator(sampleLines(body));
  if (separator === ' ') return { rows: splitLines(body, splitOnSpaces), spaced: true };
  if (separator instanceof RegExp) return { rows: splitLines(body, (line) => line.trim().split(separator)) };
  if (separator === '\t') return { rows: parseTabbed(body) };
  const { rows, faultyLine } = parseQuoted(body, separator);
  if (faultyLine) {
    throw inputError(
      { file, line: faultyLine },
      'A quotation mark opens a cell here and does not close it.',
      'Close or remove it, or save the file as .xlsx.',
    );
  }
  return { rows };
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

/** Lines from all over the text, since a sorted list may start with punctuation. */
function sampleLines(text: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  return lines.filter((_, index) => index % step === 0);
}

function guessSeparator(lines: string[]): string | RegExp {
  const share = (test: (line: string) => boolean): number => lines.filter(test).length / lines.length;
  const wordPairs = share((line) => /^\s*\S+(?<![\p{L}\p{M}"][,;:])\s+\S+\s*$/u.test(line));
  const tabbed = share((line) => line.includes('\t'));
  const mixed = wordPairs === 1 && share((line) => /\S\t+\S/.test(line)) < 1;
  if (mixed && tabbed > 0) return ' ';
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, 'text'));
  const [best] = [...DELIMITERS, ...TYPED_SEPARATORS]
    .map((separator) => ({ separator, ...regularity(unquoted, separator) }))
    .sort((a, b) => b.parted + b.even - a.parted - a.even);
  if (tabbed >= 0.5 || (tabbed > 0 && tabbed >= Math.max(wordPairs, best.parted))) return '\t';
  return best.parted >= Math.max(wordPairs, 1 / 3) ? best.separator : ' ';
}

/** The shares of lines that a separator parts, and that it parts into the commonest number of cells. */
function regularity(lines: string[], separator: string | RegExp): { parted: number; even: number } {
  const widths = lines
    .map((line) => line.trim().split(separator))
    .filter((cells) => cells.length > 1 && (cells.some((cell) => cell.trim()) || !cells.includes(' ')))
    .map((cells) => cells.length);
  const width = commonest(widths);
  return { parted: widths.length / lines.length, even: widths.filter((each) => each === width).length / lines.length };
}

/** The smallest, when several are as common. */
export function commonest(numbers: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).at(0)?.[0];
}

/** A no-break space may stand inside a word of a vector file, so it parts cells only where nothing else does. */
function splitOnSpaces(line: string): string[] {
  const cells = line.trim().split(/[ \t]+/);
  return cells.length > 1 ? cells : cells[0].split(/\s+/);
}

function splitLines(text: string, split: (line: string) => string[]): Row[] {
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
    if (!faultyLine && !rows.some(({ cells }) => cells.some((cell) => cell.includes('\t')))) return rows;
  }
  return splitLines(text, (line) => line.split('\t'));
}

function addRow(rows: Row[], line: number, written: string[]): void {
  const cells = written.map((cell) => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell).trim());
  if (cells.some(Boolean)) rows.push({ line, cells });
}
