import { commonest } from '../../compute/grouping';
import { evenSample } from '../../compute/sampling';
import { inputError } from '../../protocol/errors';
import { bothSides, type Sides } from '../../protocol/sides';
import type { Language } from '../../text/language';
import { roleReader } from '../lexicons/headings';
import type { Row } from '../table/table';
import { pairOf, type SentencePair } from './sentence-pair';

/** A title may stand above the headings. */
const HEADING_ROWS = 5;
const MOSTLY = 0.8;
/** A number, a score or a verse, such as `GEN 1:1` or `1 Kings 2.3-4`. */
const LABEL = /^"?(?:[-+]?[\d.,]+(?:e[-+]?\d+)?|(?:[\p{L}\p{M}\d]+[ ._]){1,4}\d+[:.]\d+[a-z]?(?:[-–,]\d+[a-z]?)*)"?$/iu;
const LICENCE = /^"?CC[- ](?:BY|0)/;
/** Spreadsheet programs double the quotation marks inside a cell, and put it in a pair of their own. */
const QUOTED_CELL = /^"([^"]*(?:""[^"]*)+)"$/;

/** Where a table keeps its sentences. */
export interface SentenceColumns {
  /** Two, source first; or one, in a file of one language. */
  sentences: number[];
  /** The column of numbers or verses before them. */
  reference?: number;
  width: number;
  /** Rows up to this line are a title and headings. */
  headingLine: number;
}

/** Tells sentences from references, scores and other notes, by the first rows of a table. */
export function findColumns(rows: Row[], file: string, languages: Sides<Language>): SentenceColumns {
  const sample = evenSample(rows).map(({ cells }) => cells);
  const width = commonest(sample.map((cells) => cells.length).filter((length) => length > 1)) ?? 1;
  const roleOf = roleReader(languages);
  for (const { line, cells } of rows.slice(0, HEADING_ROWS)) {
    const roles = cells.map((cell) => (cell.split(' ').length > 3 ? undefined : roleOf(cell)?.replace('Example', '')));
    const named = [roles.indexOf('source'), roles.indexOf('target')];
    if (!named.includes(-1)) return { sentences: named, width: Math.max(width, cells.length), headingLine: line };
  }
  const columns = Array.from({ length: width }, (_, column) => ({
    column,
    cells: sample.map((cells) => cells.at(column)?.trim() ?? '').filter(Boolean),
  })).filter(({ cells }) => cells.length > 0);
  const labels = columns.filter(({ cells }) => mostly(cells, (cell) => LABEL.test(cell)));
  let texts = labels.length === columns.length ? columns : columns.filter((column) => !labels.includes(column));
  for (const isNote of NOTES) {
    const rest = texts.filter(({ cells }) => !isNote(cells));
    if (rest.length >= 2) texts = rest;
  }
  if (texts.length > 2) {
    throw inputError(
      { file, line: rows[0].line },
      `There are ${texts.length} columns of text, and nothing tells which two are wanted.`,
      'Head those two "source" and "target", or delete the others.',
    );
  }
  const sentences = texts.map(({ column }) => column);
  return { sentences, reference: labels.find(({ column }) => column < sentences[0])?.column, width, headingLine: 0 };
}

/** Columns that are no sentences: credits, identifiers, and the names of a few genres or sources. */
const NOTES: ((cells: string[]) => boolean)[] = [
  (cells) => mostly(cells, (cell) => LICENCE.test(cell)),
  (cells) => mostly(cells, (cell) => /^[!-~]+$/.test(cell)),
  (cells) => new Set(cells).size < (1 - MOSTLY) * cells.length,
];

function mostly(cells: string[], test: (cell: string) => boolean): boolean {
  // The first may be a heading in a language that we cannot name.
  const body = cells.length > 1 && !test(cells[0]) ? cells.slice(1) : cells;
  return body.filter(test).length >= MOSTLY * body.length;
}

/** Nothing for a heading, for a row that lacks a side, and for one whose cells a stray separator has shifted. */
export function pairInRow({ line, cells }: Row, file: string, columns: SentenceColumns): SentencePair | undefined {
  if (line <= columns.headingLine || cells.slice(columns.width).some((cell) => cell.trim())) return undefined;
  const { source, target } = bothSides((side) => ({
    text: unquote(cells.at(columns.sentences[side === 'source' ? 0 : 1]) ?? ''),
    place: { file, line },
  }));
  return pairOf(source, target);
}

export function unquote(cell: string): string {
  const text = cell.replace(/^ +|(?<! ) +$/g, '');
  return QUOTED_CELL.exec(text)?.[1].replaceAll('""', '"') ?? text;
}
