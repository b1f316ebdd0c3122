import { Nearest } from '../../compute/nearest';
import { bothSides, otherSide, SIDES, type Side, type Sides } from '../../protocol/sides';
import { wordsOf, type Bitext } from '../word-alignment/bitext';
import { NEIGHBOURS, type Candidates } from './candidates';
import type { MiningDictionary } from './dictionary';
import { WordScorer } from './word-scores';

const QUESTION = /[?？؟፧][^\p{L}\p{N}]*$/u;
/** What a pair's fit loses when one sentence is e times as long as the other leads us to expect. */
const LENGTH_PENALTY = 0.5;
/** Of each source sentence's candidates, so many stay in the running. */
const FINALISTS = 2;

/** A logistic regression, fitted on English–French and English–Yoruba sentences. docs/parallel-text.md says which. */
const WEIGHTS = {
  bias: -11.1,
  margin: 2.93,
  fitMargin: 1.7,
  lead: 0.47,
  totalFit: 0.13,
  words: 1.68,
  oneQuestion: -4.3,
};
type Features = typeof WEIGHTS;

/** Two texts in no relation to each other, as written and as encoded. */
export interface Texts {
  sentences: Sides<string[]>;
  encoded: Bitext;
}

/** By the numbers of its sentences. */
export interface ScoredPair extends Sides<number> {
  logOdds: number;
}

/** Weighs each sentence's best candidates by how well their words align, and by how far they stand out from their rivals. */
export function rescore(texts: Texts, dictionary: MiningDictionary, candidates: Candidates): ScoredPair[] {
  const best = bestFits(texts, dictionary, candidates);
  const meanFits = bothSides((side) => best[side].meanScores());
  return candidates.flatMap((margins, source) =>
    Array.from(best.source.rowsOf(source).subarray(0, FINALISTS), (target, place) => {
      const pair = { source, target };
      const fit = best.source.scoresOf(source)[place];
      const rival = (side: Side): number => {
        const first = best[side].rowsOf(pair[side])[0] === pair[otherSide(side)];
        return best[side].scoresOf(pair[side])[first ? 1 : 0];
      };
      const words = SIDES.reduce((sum, side) => sum + wordsOf(texts.encoded[side], pair[side]).length, 0);
      const features: Features = {
        bias: 1,
        margin: margins.get(target) ?? 0,
        fitMargin: fit - (meanFits.source[source] + meanFits.target[target]) / 2,
        lead: fit - Math.max(rival('source'), rival('target')),
        totalFit: fit * Math.sqrt(words),
        words: Math.log(words),
        oneQuestion: Number(
          QUESTION.test(texts.sentences.source[source]) !== QUESTION.test(texts.sentences.target[target]),
        ),
      };
      const names = Object.keys(WEIGHTS) as (keyof Features)[];
      return { ...pair, logOdds: names.reduce((sum, name) => sum + WEIGHTS[name] * features[name], 0) };
    }),
  );
}

/** For each sentence of each text, the candidates whose words and length fit it best. */
function bestFits({ sentences, encoded }: Texts, dictionary: MiningDictionary, candidates: Candidates): Sides<Nearest> {
  const scorer = new WordScorer(encoded, dictionary);
  const lengths = bothSides((side) => relativeLengths(sentences[side]));
  const best = bothSides((side) => new Nearest(sentences[side].length, NEIGHBOURS));
  candidates.forEach((targets, source) => {
    const wordFit = scorer.against(source);
    for (const target of targets.keys()) {
      const fit = wordFit(target) - LENGTH_PENALTY * Math.abs(lengths.source[source] - lengths.target[target]);
      best.source.offer(source, target, fit);
      best.target.offer(target, source, fit);
    }
  });
  return best;
}

/** On a log scale, against the text's own mean: some languages take more letters than others. */
function relativeLengths(sentences: string[]): number[] {
  const lengths = sentences.map((sentence) => Math.log(sentence.normalize().length));
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return lengths.map((length) => length - mean);
}
