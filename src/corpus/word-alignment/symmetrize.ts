import type { Symmetrization } from '../../protocol/parallel';
import { bothSides, SIDES, type Side } from '../../protocol/sides';
import type { Posteriors } from './hmm';
import { bestMatching } from './matching';

/** A posterior from which a link is taken to hold. */
export const LIKELY = 0.5;
/** Matching may take a link that is less likely, since it has ruled out the rivals. */
const WORTH_MATCHING = 0.2;

export interface Link {
  source: number;
  target: number;
  confidence: number;
}

/** The geometric mean of a link's posteriors in the two directions. */
export function linkConfidence({ chosenBy }: Posteriors, link: number): number {
  return Math.sqrt(chosenBy.source[link] * chosenBy.target[link]);
}

/** In the order of their source words, then of their target words. */
export function chooseLinks(links: Posteriors, symmetrization: Symmetrization): Link[] {
  const { source, target } = links.positions;
  return CHOOSERS[symmetrization](links).map((link) => ({
    source: source[link],
    target: target[link],
    confidence: linkConfidence(links, link),
  }));
}

const CHOOSERS: Record<Symmetrization, (links: Posteriors) => number[]> = {
  agreement: (links) => where(links, (link) => linkConfidence(links, link) > LIKELY),
  intersection: (links) => where(links, (link) => SIDES.every((side) => isChosen(links, side, link))),
  union,
  'grow-diag-final-and': growDiagonally,
  'one-to-one': oneToOne,
};

function where({ size }: Posteriors, test: (link: number) => boolean): number[] {
  const chosen: number[] = [];
  for (let link = 0; link < size; link++) if (test(link)) chosen.push(link);
  return chosen;
}

function isChosen({ chosenBy }: Posteriors, side: Side, link: number): boolean {
  return chosenBy[side][link] > LIKELY;
}

function union(links: Posteriors): number[] {
  return where(links, (link) => isChosen(links, 'source', link) || isChosen(links, 'target', link));
}

/** Grows the intersection by its neighbours in the union, then adds the links between free words (Koehn et al. 2005). */
function growDiagonally(links: Posteriors): number[] {
  const { positions } = links;
  const chosen = new Set<number>();
  const taken = bothSides(() => new Set<number>());
  const freeWords = (link: number): number => SIDES.filter((side) => !taken[side].has(positions[side][link])).length;
  const take = (link: number): void => {
    chosen.add(link);
    for (const side of SIDES) taken[side].add(positions[side][link]);
  };
  CHOOSERS.intersection(links).forEach(take);
  const others = union(links).filter((link) => !chosen.has(link));
  others.sort((a, b) => linkConfidence(links, b) - linkConfidence(links, a));
  // A set also visits what is added on the way.
  for (const link of chosen) {
    for (const other of others)
      if (SIDES.every((side) => Math.abs(positions[side][link] - positions[side][other]) <= 1) && freeWords(other) > 0)
        take(other);
  }
  for (const other of others) if (freeWords(other) === 2) take(other);
  return [...chosen].sort((a, b) => a - b);
}

function oneToOne(links: Posteriors): number[] {
  const open = where(links, (link) => linkConfidence(links, link) > WORTH_MATCHING);
  const { source, target } = links.positions;
  const edges = open.map((link) => ({ source: source[link], target: target[link], gain: linkConfidence(links, link) }));
  return bestMatching(edges).map((edge) => open[edge]);
}
