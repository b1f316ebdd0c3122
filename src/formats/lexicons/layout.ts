import type { Columns } from '../../protocol/exchange';
import { bothSides, SIDES, type Pair } from '../../protocol/sides';
import { commonest } from '../table/delimited';
import type { Row, Table } from '../table/table';
import { splitGlosses } from './gloss-lists';
import { roleReader, type Role } from './headings';
import type { ListContext } from './listing';
import { isKnown, looksSwapped, spreadSample } from './orientation';

const MAX_TITLE_ROWS = 12;
/** Every two columns are tried against the vocabularies, so only the first ones are. */
const MAX_GUESSED_COLUMNS = 12;
const NUMBER = /^[\d\s.,:/%+-]*\d[.)%]?$/;
const WORD_ROLES: (Role | undefined)[] = ['source', 'target', 'word', 'gloss'];

/** A table without its titles and headings. */
export interface Layout {
  headings?: string[];
  roles: (Role | undefined)[];
  rows: Row[];
}

export function findLayout({ rows, spaced }: Table, context: ListContext): Layout {
  const roleOf = roleReader(context.languages);
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const width = spaced ? commonest(rows.map(({ cells }) => cells.length)) : undefined;
  const isFull = ({ cells }: Row): boolean =>
    cells.filter(Boolean).length > 1 && cells.length === (width ?? cells.length);
  const first = Math.max(0, top.findIndex(isFull));
  for (const [index, row] of top.entries()) {
    if (!isFull(row)) continue;
    const roles = row.cells.map(roleOf);
    const named = new Set(roles.filter(Boolean)).size;
    const translates = holdsKnownPair(row, context);
    if (named > 1 || (index === first && !translates && looksLikeHeadings(row, named, rows.slice(index + 1, 50)))) {
      const repeated = row.cells.join('\t');
      return {
        headings: row.cells,
        roles,
        rows: rows.slice(index + 1).filter(({ cells }) => cells.join('\t') !== repeated),
      };
    }
    if (translates) break;
  }
  // Above a list with no headings, a lone word may be a headword without its translation; a title is longer.
  const isTitle = (row: Row, index: number): boolean => index < first && /\S\s+\S/.test(row.cells.join(' '));
  return { roles: [], rows: rows.filter((row, index) => !isTitle(row, index)) };
}

function holdsKnownPair({ cells }: Row, context: ListContext): boolean {
  const words = cells.slice(0, MAX_GUESSED_COLUMNS);
  return words.some((source, i) => words.some((target, j) => i !== j && isKnown({ source, target }, context)));
}

/** Words above a column of numbers, or a known heading among capitals above rows without them. */
function looksLikeHeadings({ cells }: Row, named: number, below: Row[]): boolean {
  if (!below.length) return false;
  const capitalised = (row: string[]): boolean => row.every((cell) => !/^\p{Ll}/u.test(cell));
  const headsNumbers = (cell: string, column: number): boolean =>
    /\p{L}/u.test(cell) && below.every((row) => NUMBER.test(row.cells[column] ?? ''));
  if (cells.length > 2 && cells.some(headsNumbers)) return true;
  return named > 0 && capitalised(cells) && below.filter((row) => capitalised(row.cells)).length < below.length / 2;
}

/** `swapped` is set where the columns were read against their order or headings. */
export function guessColumns(layout: Layout, context: ListContext): { columns: Columns; swapped: boolean } {
  const named = bothSides((side) => layout.roles.indexOf(side));
  const sample = spreadSample(layout.rows);
  const [first, second] = SIDES.every((side) => named[side] >= 0)
    ? [named.source, named.target]
    : wordColumns(layout, sample, context);
  const backwards = named.source === second || named.target === first;
  const expected = backwards ? { source: second, target: first } : { source: first, target: second };
  // Letters alone are weaker evidence than a heading that names the language.
  const trusted = !context.vocabularies && SIDES.some((side) => named[side] >= 0);
  const swapped = !trusted && looksSwapped(samplePairs(sample, expected), context) === true;
  return { columns: swapped ? { source: expected.target, target: expected.source } : expected, swapped };
}

/** The two columns that hold the words, from left to right. */
function wordColumns({ roles }: Layout, sample: Row[], context: ListContext): [number, number] {
  const width = sample.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const hasWords = (column: number): boolean => {
    const filled = sample.map(({ cells }) => cells[column]).filter(Boolean);
    return filled.filter((cell) => !NUMBER.test(cell)).length > filled.length / 2;
  };
  const candidates = Array.from({ length: width }, (_, column) => column)
    .filter((column) => WORD_ROLES.includes(roles[column]) || (!roles[column] && hasWords(column)))
    .slice(0, MAX_GUESSED_COLUMNS);
  const choices = candidates.flatMap((left, index) =>
    candidates.slice(index + 1).map((right): [number, number] => [left, right]),
  );
  if (choices.length < 2) return choices.at(0) ?? [0, 1];
  // Distinct words are counted, so that a column of parts of speech cannot win.
  const variety = (pairs: Pair[]): number =>
    Math.min(...SIDES.map((side) => new Set(pairs.map((pair) => pair[side])).size));
  const known = (source: number, target: number): number =>
    variety(samplePairs(sample, { source, target }).filter((pair) => isKnown(pair, context)));
  const scored = choices.map(([left, right]) => ({
    choice: [left, right] as [number, number],
    named: [left, right].filter((column) => roles[column]).length,
    known: Math.max(known(left, right), known(right, left)),
    varied: Number(variety(samplePairs(sample, { source: left, target: right })) > sample.length / 3),
  }));
  return scored.sort((a, b) => b.named - a.named || b.known - a.known || b.varied - a.varied)[0].choice;
}

function samplePairs(rows: Row[], columns: Columns): Pair[] {
  return rows
    .filter(({ cells }) => SIDES.every((side) => cells[columns[side]]))
    .map(({ cells }) => bothSides((side) => splitGlosses(cells[columns[side]])[0]));
}
