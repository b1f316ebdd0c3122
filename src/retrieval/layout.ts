import { UMAP } from 'umap-js';
import type { Matrix } from '../compute/matrix';
import { Random } from '../compute/random';
import { SearchIndex } from '../compute/search';

/** Each point counts as one of its own neighbours. */
const NEIGHBOURS = 12;
const EPOCHS = 300;
/** Wider than UMAP's default, to leave room for the labels. */
const LEAST_DISTANCE = 0.4;

/** Places unit vectors on a plane by UMAP, near ones near each other. */
export async function layOut(vectors: Matrix, seed: number): Promise<{ x: number; y: number }[]> {
  const points = Array.from({ length: vectors.rows }, (_, row) => row);
  const neighbours = Math.min(NEIGHBOURS, vectors.rows - 1);
  if (neighbours < 2) return points.map((x) => ({ x, y: 0 }));
  const nearest = await (await SearchIndex.build(vectors)).nearest(vectors, neighbours);
  const umap = new UMAP({
    nNeighbors: neighbours,
    nEpochs: EPOCHS,
    minDist: LEAST_DISTANCE,
    random: new Random(seed).uniform,
  });
  // UMAP takes the first distance above zero for the nearest other point, so rounding must not lift a point's own.
  const distances = (point: number): number[] =>
    Array.from(nearest.scoresOf(point), (cosine, place) => (place === 0 ? 0 : Math.max(1 - cosine, 0)));
  umap.setPrecomputedKNN(
    points.map((point) => Array.from(nearest.rowsOf(point))),
    points.map(distances),
  );
  // Given the neighbours, it reads only how many points there are.
  return umap.fit(points.map(() => [])).map(([x, y]) => ({ x, y }));
}
