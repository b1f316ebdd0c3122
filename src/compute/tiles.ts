import type { Graph, Value } from './graph';
import { kernel, type Tensor } from './kernel';
import { mappedKernel } from './mapped-rows';
import { range, type Matrix } from './matrix';

/** As many rows as have their scores, for one block of queries, stay in the processor's cache. */
export const TILE_ROWS = 16_384;
/** Rows are passed over in groups of this many, by their best score. */
export const GROUP_ROWS = 32;

/** Rows as bytes: a number is about (byte − `zero`) × `scale`. */
export interface Tile {
  start: number;
  rows: number;
  /** In whole groups. */
  bytes: Tensor;
  zero: Tensor;
  scale: number;
}

function quantise(graph: Graph, rows: Value): Record<'bytes' | 'scale' | 'zero', Value> {
  const [bytes, scale, zero] = graph.multiple('DynamicQuantizeLinear', [rows], 3);
  return { bytes, scale, zero };
}

const quantisePlain = kernel({ rows: 'float32' }, (graph, { rows }) => quantise(graph, rows));
const quantiseMapped = mappedKernel(quantise);

export async function tileOf(vectors: Matrix, start: number, map?: Matrix): Promise<Tile> {
  const rows = vectors.rows % GROUP_ROWS === 0 ? vectors : vectors.gather(inWholeGroups(vectors.rows));
  const { bytes, scale, zero } = await (map ? quantiseMapped(rows, map) : quantisePlain({ rows }));
  return { start, rows: vectors.rows, bytes, zero, scale: Number(scale.data[0]) };
}

/** The last row is repeated to fill its group, which leaves that group's best score as it is. */
function inWholeGroups(rows: number): Int32Array {
  return range(GROUP_ROWS * Math.ceil(rows / GROUP_ROWS)).fill(rows - 1, rows);
}
