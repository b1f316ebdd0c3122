import { getOrAdd } from '../compute/maps';
import { Matrix } from '../compute/matrix';
import { unitRows } from '../compute/products';

/**
 * For each sentence, the sum of its words' vectors weighted by inverse document frequency over `sentences`, at unit
 * length. A sentence is the rows of those of its words that have a vector; with none, its vector is zero.
 */
export async function sentenceVectors(
  sentences: readonly (readonly number[])[],
  vectorsOf: (rows: Int32Array) => Promise<Matrix>,
): Promise<Matrix> {
  const holders = new Map<number, number[]>();
  sentences.forEach((rows, sentence) => {
    for (const row of rows) getOrAdd(holders, row, () => []).push(sentence);
  });
  const rows = Int32Array.from(holders.keys()).sort();
  const { columns, data: words } = await vectorsOf(rows);
  const sums = new Matrix(sentences.length, columns);
  rows.forEach((row, word) => {
    const holding = holders.get(row) ?? [];
    // Never zero, so that a sentence made only of words that every sentence has still gets a direction.
    const weight = Math.log((sentences.length + 1) / new Set(holding).size);
    for (const sentence of holding)
      for (let i = 0; i < columns; i++) sums.data[sentence * columns + i] += weight * words[word * columns + i];
  });
  return sums.rows === 0 ? sums : unitRows(sums);
}
