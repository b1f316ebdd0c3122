import type { Columns } from '../../protocol/exchange';
import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import type { Row } from '../table/table';
import type { Layout } from './layout';
import { PLACEHOLDER } from './listing';

/** Brings the words of further columns with the same heading, such as "Yoruba 2", into `columns`. */
export function withRepeatedColumns(layout: Layout, columns: Columns): Layout {
  const stems = (layout.headings ?? []).map((heading) => heading.replace(/[\s_#(]{0,2}\d{1,2}\)?$/, '').toLowerCase());
  const { source, target } = bothSides((side) => stems[columns[side]]);
  if (layout.onePairToARow || !source || !target || source === target) return layout;
  const all = bothSides((side) => [...stems.keys()].filter((column) => stems[column] === stems[columns[side]]));
  if (SIDES.every((side) => all[side].length === 1)) return layout;
  const alternate = all.source[1] > all.target[0] && all.target[1] > all.source[0];
  return { ...layout, rows: layout.rows.flatMap((row) => (alternate ? unfolded : merged)(row, columns, all)) };
}

/** Several translations of one word, as a list in one cell would give them. */
function merged({ line, cells }: Row, columns: Columns, all: Sides<number[]>): Row[] {
  const joined = [...cells];
  for (const side of SIDES) {
    const words = all[side].map((column) => cells[column]).filter((cell) => cell && !PLACEHOLDER.test(cell));
    joined[columns[side]] = words.join('; ');
  }
  return [{ line, cells: joined }];
}

/** A list that is set in several blocks across the page. Only the first block keeps its other columns. */
function unfolded({ line, cells }: Row, columns: Columns, all: Sides<number[]>): Row[] {
  return all.source.flatMap((_, block) => {
    const own = cells.map((cell) => (block === 0 ? cell : ''));
    for (const side of SIDES) own[columns[side]] = cells[all[side][block]] ?? '';
    return SIDES.some((side) => own[columns[side]]) ? { line, cells: own } : [];
  });
}
