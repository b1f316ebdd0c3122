import { evenSample } from '../../compute/sampling';
import type { Columns } from '../../protocol/exchange';
import { bothSides, SIDES, type Pair } from '../../protocol/sides';
import type { Row } from '../table/table';
import { splitGlosses } from './gloss-lists';
import type { Role } from './headings';
import { MAX_GUESSED_COLUMNS, NUMBER, type Layout } from './layout';
import type { ListContext } from './listing';
import { isKnown, looksSwapped } from './orientation';

const WORD_ROLES: (Role | undefined)[] = ['source', 'target', 'word', 'gloss'];

/** `swapped` is set where the columns were read against their order or headings. */
export function guessColumns(layout: Layout, context: ListContext): { columns: Columns; swapped: boolean } {
  const named = bothSides((side) => layout.roles.indexOf(side));
  const sample = evenSample(layout.rows);
  const [first, second] = SIDES.every((side) => named[side] >= 0)
    ? [named.source, named.target]
    : wordColumns(layout, sample, context);
  const backwards = named.source === second || named.target === first;
  const expected = backwards ? { source: second, target: first } : { source: first, target: second };
  const pairs = samplePairs(sample, expected);
  // Only the vocabularies are stronger evidence than a heading that names the language; letters are not.
  const trusted =
    SIDES.some((side) => named[side] >= 0) &&
    !pairs.some(({ source, target }) => isKnown({ source: target, target: source }, context));
  const swapped = !trusted && looksSwapped(pairs, context) === true;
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
