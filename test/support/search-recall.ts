// A program, so that it can be run on an emulated processor: prints the share of the exact top ten that search finds.
import { Matrix, range } from '../../src/compute/matrix';
import { unitRows } from '../../src/compute/products';
import { Random } from '../../src/compute/random';
import { SearchIndex } from '../../src/compute/search';
import { exactNearest } from './exact-search';

async function main() {
  const random = new Random(1);
  // Every component is near the largest, which is the case that saturates 16-bit sums of two eight-bit sides.
  const extreme = () => Math.sign(random.gaussian()) * (0.8 + 0.2 * random.uniform());
  const [keys, queries] = [
    await unitRows(Matrix.filled(2000, 100, extreme)),
    await unitRows(Matrix.filled(100, 100, extreme)),
  ];
  const found = await (await SearchIndex.build(keys)).nearest(queries, 10);
  const hits = [...range(queries.rows)].flatMap((query) =>
    exactNearest(keys, queries, query, 10).filter((row) => found.rowsOf(query).includes(row)),
  );
  console.log(hits.length / found.rows.length);
}

void main();
