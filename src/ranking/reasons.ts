import { Matrix } from '../compute/matrix';
import type { EvidenceKind, Reason } from '../protocol/alignment';
import { FEATURE_COUNT, FEATURE_EVIDENCE } from './features';
import { slopesAt, type Network } from './network';
import type { Slate } from './slate';

const LEAST_STRENGTH = 0.25;

/**
 * Why the chosen candidates of each slate score as they do: for each kind of evidence, how far the candidate stands from
 * the slate's average, times what that is worth to the network.
 */
export async function explain(network: Network, slates: Slate[], chosen: number[][]): Promise<Reason[][][]> {
  const features = new Matrix(chosen.flat().length, FEATURE_COUNT);
  if (features.rows === 0) return chosen.map(() => []);
  let row = 0;
  slates.forEach((slate, at) =>
    chosen[at].forEach((candidate) => features.row(row++).set(slate.featuresOf(candidate))),
  );
  const slopes = await slopesAt(network, features);
  row = 0;
  return slates.map((slate, at) => {
    const average = averageFeatures(slate);
    return chosen[at].map(() => reasonsOf(features.row(row), average, slopes.row(row++)));
  });
}

function averageFeatures({ features, candidates }: Slate): Float32Array {
  const average = new Float32Array(FEATURE_COUNT);
  for (let slot = 1; slot <= candidates.length; slot++) {
    for (let feature = 0; feature < FEATURE_COUNT; feature++)
      average[feature] += features[slot * FEATURE_COUNT + feature];
  }
  // A lone candidate has no rivals to stand out from, so it is set against knowing nothing.
  return average.map((sum) => (candidates.length > 1 ? sum / candidates.length : 0));
}

function reasonsOf(features: Float32Array, average: Float32Array, slopes: Float32Array): Reason[] {
  const strengths = new Map<EvidenceKind, number>();
  FEATURE_EVIDENCE.forEach((evidence, feature) => {
    if (evidence)
      strengths.set(
        evidence,
        (strengths.get(evidence) ?? 0) + slopes[feature] * (features[feature] - average[feature]),
      );
  });
  return [...strengths]
    .filter(([, strength]) => Math.abs(strength) >= LEAST_STRENGTH)
    .map(([evidence, strength]) => ({ evidence, strength: Math.round(100 * strength) / 100 }))
    .sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength));
}
