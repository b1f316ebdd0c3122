import { mapRows } from '../../compute/mapped-rows';
import { Matrix, range, type RowStore } from '../../compute/matrix';
import { unitRows } from '../../compute/products';
import { Random } from '../../compute/random';
import { SearchIndex } from '../../compute/search';
import { bothSidesInTurn, type Sides } from '../../protocol/sides';
import { frequentWords } from '../centring';
import { induceMapped } from '../induction';
import { asMapping, type Mapping } from '../mapping';
import { shake } from '../seedless/shaking';

const WORDS = 1500;
const STANDARD_ERRORS = 3;

/** The least `agreementLead` of a mapping that has found translations. A long search lifts a wrong one a little. */
export const USABLE_LEAD = 0.03;

export interface Agreement {
  /** From 0 to 1. */
  share: number;
  pairs: number;
}

/**
 * Pairs the frequent words, and finds the share of pairs whose two nearest words, each in its own language, are also a
 * pair. Self-learning raises the cosines of any mapping, right or wrong, but cannot change who is whose neighbour.
 */
export async function neighbourAgreement(vectors: Sides<RowStore>, mapping: Mapping): Promise<Agreement> {
  const words = await frequentWords(vectors, WORDS);
  const { pairs } = await induceMapped(await bothSidesInTurn((side) => mapRows(words[side], mapping[side])));
  const count = pairs.source.length;
  if (count < 3) return { share: 0, pairs: 1 };
  const nearest = await bothSidesInTurn((side) => nearestOthers(words[side].gather(pairs[side])));
  const agreeing = nearest.source.filter((other, pair) => other === nearest.target[pair]).length;
  return { share: agreeing / count, pairs: count };
}

async function nearestOthers(words: Matrix): Promise<Int32Array> {
  const nearest = await (await SearchIndex.build(words)).nearest(words, 2);
  return range(words.rows).map((row) => nearest.rowsOf(row).find((other) => other !== row) ?? row);
}

/** The agreement that self-learning reaches on these vectors from a start that is known to be wrong. */
export async function wrongAgreement(vectors: Sides<RowStore>): Promise<Agreement> {
  const random = new Random(0);
  const words = await frequentWords(vectors, WORDS);
  const start = await unitRows(Matrix.filled(words.source.columns, words.target.columns, random.gaussian));
  const shaken = await shake(words, start, { rounds: 4, groups: 4 }, random);
  return neighbourAgreement(words, asMapping(await shake(words, shaken, { rounds: 2, groups: 1 }, random)));
}

/** By how much `found` exceeds `wrong`, beyond what the luck of the sample explains. */
export function agreementLead(found: Agreement, wrong: Agreement): number {
  const pooled = (found.share + wrong.share) / 2;
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / found.pairs + 1 / wrong.pairs));
  return found.share - wrong.share - STANDARD_ERRORS * error;
}
