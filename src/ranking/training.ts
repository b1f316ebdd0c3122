import type { Random } from '../compute/random';
import { calibrate, termsOf, type ConfidenceWeights, type Observation } from './confidence';
import type { Lesson } from './lessons';
import { meanNetwork, scoreSlots, stackFeatures, trainNetwork, type Network } from './network';

/** Each network leaves out a part of the lessons, on which it is then scored and calibrated. */
const NETWORKS = 3;
/** How much a headword's first, second and third candidates count in calibration. */
const CALIBRATION_WEIGHTS = [1, 0.25, 0.25];

export interface Ranker {
  network: Network;
  calibration: ConfidenceWeights;
  /** Of the held-out anchor words, how many got a right first proposal. */
  heldOut: { words: number; hits: number };
}

export async function trainRanker(lessons: Lesson[], random: Random): Promise<Ranker> {
  const networks: Network[] = [];
  const observations: Observation[] = [];
  const heldOut = { words: 0, hits: 0 };
  for (let part = 0; part < NETWORKS; part++) {
    const network = await trainNetwork(
      lessons.filter(({ lot }) => lot % NETWORKS !== part),
      random,
    );
    networks.push(network);
    const unseen = lessons.filter(({ lot }) => lot % NETWORKS === part);
    if (unseen.length === 0) continue;
    const scores = await scoreSlots(network, stackFeatures(unseen.map(({ slate }) => slate)));
    unseen.forEach((lesson, at) => {
      const observed = observe(lesson, Array.from(scores.row(at).subarray(1, lesson.possible.length)));
      observations.push(...observed);
      if (!lesson.answered || !lesson.slate.hasVector) return;
      heldOut.words++;
      heldOut.hits += Number(observed[0].accepted);
    });
  }
  return { network: meanNetwork(networks), calibration: calibrate(observations), heldOut };
}

/** The leading candidates whose fate is known, best first. */
function observe({ possible, answered }: Lesson, scores: number[]): Observation[] {
  const terms = termsOf(scores);
  const leading = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, CALIBRATION_WEIGHTS.length);
  return leading
    .map((at, place) => ({ terms: terms[at], accepted: possible[at + 1], weight: CALIBRATION_WEIGHTS[place] }))
    .filter(({ accepted }) => answered || !accepted);
}
