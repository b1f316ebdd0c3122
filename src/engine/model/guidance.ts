import type { Supervision } from '../../align/self-learning';
import { getOrAdd } from '../../compute/maps';
import type { Lexicon } from '../../project/lexicon';
import { nameOf } from '../../project/verdict-index';
import { otherSide, type Pair, type Side } from '../../protocol/sides';
import type { Barred } from '../../ranking/proposer';
import { distinctPairs } from './anchor-lists';
import type { Materials } from './materials';

/** The pairs that reviewers have ruled on, as keys. */
export interface Rulings {
  accepted: Pair[];
  rejected: Pair[];
  disputed: Pair[];
}

/** What the anchor files and the verdicts say together. */
export interface Guidance extends Rulings {
  anchors: Pair[];
}

export const NO_RULINGS: Rulings = { accepted: [], rejected: [], disputed: [] };

export function rulingsOf(lexicon: Lexicon): Rulings {
  return {
    accepted: lexicon.pairs('accepted'),
    rejected: lexicon.pairs('rejected'),
    disputed: lexicon.pairs('disputed'),
  };
}

export function hasRulings({ accepted, rejected, disputed }: Rulings): boolean {
  return accepted.length + rejected.length + disputed.length > 0;
}

export function guidanceOf({ anchorList }: Materials, rulings: Rulings): Guidance {
  const { accepted, rejected, disputed } = rulings;
  return { ...rulings, anchors: distinctPairs([...without(anchorList, [...rejected, ...disputed]), ...accepted]) };
}

export function supervisionOf(materials: Materials, { anchors, rejected, disputed }: Guidance): Supervision {
  const barred = [...rejected, ...disputed];
  return {
    anchors: materials.rowsOf(anchors),
    // A seed stays when it is an anchor too, so that holding the anchor out leaves the word as any other would be.
    seeds: materials.rowsOf(without(materials.parallel?.seeds() ?? [], barred)),
    rejected: materials.rowsOf(barred),
  };
}

function without(pairs: Pair[], barred: Pair[]): Pair[] {
  const names = new Set(barred.map(nameOf));
  return pairs.filter((pair) => !names.has(nameOf(pair)));
}

export function rejectionsOf({ rejected }: Rulings, side: Side): Barred {
  const byHeadword = new Map<string, Set<string>>();
  for (const { [side]: headword, [otherSide(side)]: word } of rejected) {
    getOrAdd(byHeadword, headword, () => new Set<string>()).add(word);
  }
  return byHeadword;
}
