import { Matrix as SmallMatrix, solve } from 'ml-matrix';

/** The weights of a logistic model over the terms of `termsOf`. */
export type ConfidenceWeights = number[];

/** With nothing to learn from, a candidate's confidence is its share of the softmax. */
const PRIOR: ConfidenceWeights = [0, 1, 0];
/** How many observations the prior is worth, roughly. */
const PRIOR_STRENGTH = 4;
const NEWTON_STEPS = 8;

export interface Observation {
  terms: number[];
  accepted: boolean;
  weight: number;
}

/**
 * For each of one headword's candidates: 1, its log odds against all the others, and its log odds against "none of
 * these". The last is needed because several right answers split the softmax between them.
 */
export function termsOf(scores: number[]): number[][] {
  const best = Math.max(0, ...scores);
  const total = scores.reduce((sum, score) => sum + Math.exp(score - best), Math.exp(-best));
  return scores.map((score) => [1, score - best - Math.log(Math.max(total - Math.exp(score - best), 1e-9)), score]);
}

export function confidenceOf(calibration: ConfidenceWeights, terms: number[]): number {
  return 1 / (1 + Math.exp(-terms.reduce((sum, term, at) => sum + term * calibration[at], 0)));
}

export function calibrate(observations: Observation[]): ConfidenceWeights {
  let weights = PRIOR;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = weights.map((weight, i) => PRIOR_STRENGTH * (weight - PRIOR[i]));
    const curvature = SmallMatrix.eye(PRIOR.length).mul(PRIOR_STRENGTH).to2DArray();
    for (const { terms, accepted, weight } of observations) {
      const p = confidenceOf(weights, terms);
      terms.forEach((term, i) => {
        gradient[i] += weight * (p - Number(accepted)) * term;
        terms.forEach((other, j) => (curvature[i][j] += weight * p * (1 - p) * term * other));
      });
    }
    const change = solve(new SmallMatrix(curvature), SmallMatrix.columnVector(gradient)).to1DArray();
    // A full step can overshoot while the fit is still poor.
    const damping = Math.max(1, ...change.map((size) => 2 * Math.abs(size)));
    weights = weights.map((weight, i) => weight - change[i] / damping);
  }
  // A better-ranked candidate must never get the lower confidence.
  const [bias, againstOthers, againstNone] = weights;
  return [bias, Math.max(againstOthers, 0), Math.max(againstNone, -Math.max(againstOthers, 0))];
}
