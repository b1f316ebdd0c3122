/** The `k` rows of `keys` with the largest inner product, by a plain loop. */
export function exactNearest(keys, queries, query: number, k: number, bias?: Float32Array) {
  const scores = Array.from({ length: keys.rows }, (_, row) => keys.dot(row, queries, query) + (bias?.[row] ?? 0));
  return [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, k);
}
