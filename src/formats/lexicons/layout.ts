import { commonest } from '../../compute/grouping';
import type { Row, Table } from '../table/table';
import { isLanguageName, roleReader, type Role } from './headings';
import type { ListContext } from './listing';
import { isKnown } from './orientation';

const MAX_TITLE_ROWS = 12;
const ROWS_COMPARED_WITH_HEADINGS = 50;
/** Every two columns are tried against the vocabularies, so only the first ones are. */
export const MAX_GUESSED_COLUMNS = 12;
/** By itself `#` is a word, as it is in the lists of MUSE. */
const COMMENT = /^#+ +\p{L}/u;
export const NUMBER = /^[-+]?\d[\d.,:/-]*(e[-+]?\d+)?[)%]?$/;

/** A table whose `rows` are those under its titles and headings. */
export interface Layout extends Table {
  titles?: Row[];
  headings?: string[];
  roles: (Role | undefined)[];
  /** Set where a comma or semicolon belongs to its phrase, and makes no list. */
  onePairToARow?: boolean;
}

export function findLayout(table: Table, context: ListContext): Layout {
  const { rows, spaced } = table;
  const roleOf = roleReader(context.languages);
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
  const width = spaced ? commonest(rows.map(({ cells }) => cells.length)) : undefined;
  const isFull = (row: Row): boolean => filled(row).length > 1 && row.cells.length === (width ?? row.cells.length);
  const first = Math.max(0, top.findIndex(isFull));
  for (const [index, row] of top.entries()) {
    if (!isFull(row)) continue;
    const roles = row.cells.map(roleOf);
    const named = new Set(roles.filter(Boolean)).size;
    const translates = holdsKnownPair(row, context);
    const below = rows.slice(index + 1);
    if (named > 1 || (index === first && !translates && looksLikeHeadings(row, named, below))) {
      const repeated = row.cells.join('\t');
      const body = below.filter(({ cells }) => cells.join('\t') !== repeated);
      const layout = { ...table, titles: rows.slice(0, index), headings: row.cells, roles, rows: body };
      return { ...layout, onePairToARow: spaced || isOwnTable(layout) };
    }
    if (translates) break;
  }
  // Above a list with no headings, a lone word may be a headword without its translation; a title is longer.
  const isTitle = ({ cells }: Row, index: number): boolean => index < first && /\S\s+\S/.test(cells.join(' '));
  const isComment = ({ cells }: Row): boolean => COMMENT.test(spaced ? cells.join(' ') : cells[0]);
  const body = rows.filter((row, index) => !isTitle(row, index) && !isComment(row));
  // Someone who types a list presses the tab key as often as it takes to line the words up.
  const isPadded = !table.sheet && body.every((row) => filled(row).length <= 2);
  const unpadded = (row: Row): Row =>
    row.cells.length > 2 && filled(row).length === 2 ? { ...row, cells: filled(row) } : row;
  return { ...table, roles: [], rows: isPadded ? body.map(unpadded) : body, onePairToARow: spaced };
}

export function cellOf({ cells }: Row, { roles }: Layout, role: Role): string | undefined {
  return cells[roles.indexOf(role)] || undefined;
}

/** Whether Afara exported this table. */
function isOwnTable(layout: Layout): boolean {
  return (layout.roles.includes('status') && layout.roles.includes('reviewer')) || isReviewSheet(layout);
}

export function isReviewSheet({ roles }: Layout): boolean {
  return roles.includes('verdict');
}

function holdsKnownPair({ cells }: Row, context: ListContext): boolean {
  const words = cells.slice(0, MAX_GUESSED_COLUMNS);
  return words.some((source, i) => words.some((target, j) => i !== j && isKnown({ source, target }, context)));
}

/** Words above a column of numbers, or a known heading or a language among capitals above rows without them. */
function looksLikeHeadings({ cells }: Row, named: number, rows: Row[]): boolean {
  const below = rows.slice(0, ROWS_COMPARED_WITH_HEADINGS);
  if (!below.length) return false;
  const capitalised = (row: string[]): boolean => row.every((cell) => !/^\p{Ll}/u.test(cell));
  const headsNumbers = (cell: string, column: number): boolean =>
    /\p{L}/u.test(cell) && !NUMBER.test(cell) && below.every((row) => NUMBER.test(row.cells[column] ?? ''));
  if (cells.length > 2 && cells.some(headsNumbers)) return true;
  const standsOut = capitalised(cells) && below.filter((row) => capitalised(row.cells)).length < below.length / 2;
  return standsOut && (named > 0 || cells.every((cell) => !cell || isLanguageName(cell)));
}
