import type { Candidate } from '../protocol/alignment';
import { confidenceOf, termsOf } from './confidence';
import type { Examiner } from './examiner';
import { scoreSlots } from './network';
import { explain } from './reasons';
import type { Slate } from './slate';
import type { Ranker } from './training';
import type { WordPool } from './word-pool';

/** Few enough that one batch never holds the event loop for long. */
const BATCH_WORDS = 256;
/** A headword that no input holds may well be no word of the language, which no anchor can teach. */
const UNATTESTED = 0.5;

export interface Proposing {
  examiner: Examiner;
  ranker: Ranker;
  own: WordPool;
  across: WordPool;
  hubs: ReadonlySet<number>;
}

/** For each headword, the words that were rejected for it. */
export type Barred = ReadonlyMap<string, ReadonlySet<string>>;

/** For each headword, its `top` candidates by the learned ranker. */
export async function proposeBest(
  proposing: Proposing,
  keys: string[],
  top: number,
  barred?: Barred,
): Promise<Candidate[][]> {
  const lists: Candidate[][] = [];
  for (let start = 0; start < keys.length; start += BATCH_WORDS) {
    lists.push(...(await proposeBatch(proposing, keys.slice(start, start + BATCH_WORDS), top, barred)));
  }
  return lists;
}

async function proposeBatch(
  proposing: Proposing,
  keys: string[],
  top: number,
  barred?: Barred,
): Promise<Candidate[][]> {
  const { examiner, ranker, own, across, hubs } = proposing;
  const { slates, features } = await examiner.examine(keys);
  const scores = await scoreSlots(ranker.network, features);
  const ranked = slates.map((slate, at) =>
    rankSlate(slate, scores.row(at).subarray(1), across, barred?.get(slate.key)).slice(0, top),
  );
  const reasons = await explain(
    ranker.network,
    slates,
    ranked.map((list) => list.map(({ place }) => place)),
  );
  return ranked.map((list, query) =>
    list.map(({ id, score, terms }, at) => ({
      word: across.words[id],
      score,
      confidence: confidenceOf(ranker.calibration, terms) * (own.idOf(keys[query]) !== undefined ? 1 : UNATTESTED),
      reasons: reasons[query][at],
      hub: hubs.has(id),
    })),
  );
}

/** A rejected candidate leaves the slate before the softmax, so that its share passes to the rest. */
function rankSlate(slate: Slate, scores: Float32Array, across: WordPool, rejected?: ReadonlySet<string>) {
  const open = slate.candidates
    .map((id, place) => ({ id, place, score: scores[place] }))
    .filter(({ id }) => !rejected?.has(across.words[id]))
    .sort((a, b) => b.score - a.score);
  const terms = termsOf(open.map(({ score }) => score));
  return open.map(({ id, place, score }, at) => ({ id, place, score, terms: terms[at] }));
}
