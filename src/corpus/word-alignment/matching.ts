/** Keeps rounding from making a cycle of equal gains look like an improvement. */
const TOLERANCE = 1e-9;

export interface Edge {
  source: number;
  target: number;
  gain: number;
}

/**
 * The numbers of the edges, no two sharing an end, whose gains sum highest. It is a minimum-cost flow, found by adding the
 * best alternating path for as long as that gains anything.
 */
export function bestMatching(edges: readonly Edge[]): number[] {
  const atSource = new Map<number, Edge>();
  const atTarget = new Map<number, Edge>();
  for (let path; (path = bestPath(edges, atSource, atTarget)).length > 0;) {
    for (const edge of path) {
      atSource.set(edge.source, edge);
      atTarget.set(edge.target, edge);
    }
  }
  return edges.flatMap((edge, index) => (atSource.get(edge.source) === edge ? index : []));
}

/** The new edges on the best path from a free source to a free target (Bellman–Ford). */
function bestPath(edges: readonly Edge[], atSource: Map<number, Edge>, atTarget: Map<number, Edge>): Edge[] {
  const reached = new Map<number, { gain: number; edge: Edge }>();
  const gainAt = (target: number): number => reached.get(target)?.gain ?? -Infinity;
  for (let improved = true; improved;) {
    improved = false;
    for (const edge of edges) {
      const held = atSource.get(edge.source);
      const gain = edge.gain + (held ? gainAt(held.target) - held.gain : 0);
      if (held === edge || gain <= gainAt(edge.target) + TOLERANCE) continue;
      reached.set(edge.target, { gain, edge });
      improved = true;
    }
  }
  const ends = [...reached.values()].filter(({ gain, edge }) => gain > TOLERANCE && !atTarget.has(edge.target));
  const path: Edge[] = [];
  for (let step = ends.sort((a, b) => b.gain - a.gain).at(0); step;) {
    path.push(step.edge);
    const held = atSource.get(step.edge.source);
    step = held && reached.get(held.target);
  }
  return path;
}
