import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { selectSentences } from '../word-alignment/bitext';
import { CandidateSearch, type MappedWords } from './candidates';
import { learnDictionary, type MiningDictionary } from './dictionary';
import { rescore, type ScoredPair, type Texts } from './rescoring';

const ROUNDS = 3;
/** In log odds. Even a wrong pair that scores this well has mostly right words. */
const WORTH_LEARNING = -2.3;
/** The share of true pairs among those that the scores were fitted on. */
const FITTED_SHARE = 0.2;
const SHARE_STEPS = 100;

/** What is known of the words of two texts. */
export interface Knowledge {
  mapped: Sides<MappedWords>;
  dictionary: MiningDictionary;
}

/** By the numbers of its sentences. */
export interface MinedPair extends Sides<number> {
  /** An estimate of the probability that they translate each other. */
  score: number;
}

/** Pairs sentences one to one, best first. Each round aligns the words of the pairs found, and so finds more in the next. */
export async function minePairs(texts: Texts, known: Knowledge, seed: number, task: Task): Promise<MinedPair[]> {
  const search = new CandidateSearch(texts.encoded, known.mapped, seed);
  let { dictionary } = known;
  for (let round = 1; ; round++) {
    task.report({ stage: 'Pairing sentences', fraction: (round - 1) / ROUNDS });
    const pairs = oneToOne(rescore(texts, dictionary, await search.find(dictionary)));
    const found = pairs.filter(({ logOdds }) => logOdds >= WORTH_LEARNING);
    if (round === ROUNDS || found.length === 0) return withScores(pairs);
    const bitext = bothSides((side) =>
      selectSentences(
        texts.encoded[side],
        found.map((pair) => pair[side]),
      ),
    );
    dictionary = learnDictionary(known.dictionary, bitext);
  }
}

function oneToOne(pairs: ScoredPair[]): ScoredPair[] {
  const taken = bothSides(() => new Set<number>());
  const chosen: ScoredPair[] = [];
  for (const pair of pairs.sort((a, b) => b.logOdds - a.logOdds)) {
    if (SIDES.some((side) => taken[side].has(pair[side]))) continue;
    for (const side of SIDES) taken[side].add(pair[side]);
    chosen.push(pair);
  }
  return chosen;
}

/**
 * The same evidence means less where translations are rare. Their share is estimated from the scores themselves (Saerens
 * et al. 2002), so that one threshold serves for texts that are nearly parallel and for unrelated ones.
 */
function withScores(pairs: ScoredPair[]): MinedPair[] {
  const logit = (share: number): number => Math.log(share / (1 - share));
  let shift = 0;
  const scoreOf = ({ logOdds }: ScoredPair): number => 1 / (1 + Math.exp(-logOdds - shift));
  for (let step = 0; step < SHARE_STEPS; step++) {
    const expected = pairs.reduce((sum, pair) => sum + scoreOf(pair), 0);
    shift = logit((expected + 1) / (pairs.length + 1 / FITTED_SHARE)) - logit(FITTED_SHARE);
  }
  return pairs.map((pair) => ({ source: pair.source, target: pair.target, score: scoreOf(pair) }));
}
