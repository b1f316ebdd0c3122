import type { WordMap } from '../../src/protocol/diagnostics';

const FAINTEST = 0.12;
/** Up to this many, as around one word, a long line is worth following and hides nothing. */
const FEW_LINKS = 100;

/**
 * How strongly to draw each link, up to 1. A line longer than most fades with its length, so that it takes no more ink
 * than they do: else a few hundred checked pairs hide the words.
 */
export function linkStrengths({ points, links }: Pick<WordMap, 'points' | 'links'>): number[] {
  if (links.length <= FEW_LINKS) return links.map(() => 1);
  const lengths = links.map(({ source, target }) =>
    Math.hypot(points[source].x - points[target].x, points[source].y - points[target].y),
  );
  const usual = [...lengths].sort((a, b) => a - b)[Math.floor(lengths.length / 2)];
  return lengths.map((length) => (length <= usual ? 1 : Math.max(FAINTEST, usual / length)));
}
