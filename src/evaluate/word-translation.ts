import type { Candidate, Neighbour } from '../protocol/alignment';
import type { FrequencyBand, Miss } from '../protocol/evaluation';
import { precisionOf, rankOfAnswer } from './precision';
import type { Question } from './test-set';

/** The frequency ranks at which a band ends. */
const BAND_ENDS = [1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, Infinity];
const PROPOSALS_SHOWN = 5;

export interface Answer extends Question {
  proposed: (Neighbour & Partial<Candidate>)[];
  rank: number;
}

export function markAnswers(questions: Question[], proposals: Answer['proposed'][]): Answer[] {
  return questions.map((question, index) => {
    const words = proposals[index].map(({ word }) => word);
    return { ...question, proposed: proposals[index], rank: rankOfAnswer(words, question.expected) };
  });
}

/** Only the bands that hold a question. */
export function frequencyBands(answers: Answer[], vocabularySize: number): FrequencyBand[] {
  return BAND_ENDS.flatMap((end, band) => {
    const [from, to] = [(BAND_ENDS[band - 1] ?? 0) + 1, Math.min(end, vocabularySize)];
    const ranks = answers
      .filter(({ frequencyRank }) => frequencyRank >= from && frequencyRank <= to)
      .map(({ rank }) => rank);
    return ranks.length > 0 ? [{ from, to, words: ranks.length, ...precisionOf(ranks) }] : [];
  });
}

export function misses(answers: Answer[]): Miss[] {
  return answers
    .filter(({ rank }) => rank > 1)
    .map(({ proposed, rank, ...question }) => ({
      ...question,
      proposed: proposed.slice(0, PROPOSALS_SHOWN).map(({ word }) => word),
      rank: Number.isFinite(rank) ? rank : undefined,
    }));
}
