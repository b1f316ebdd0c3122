import { mean, sum } from 'simple-statistics';
import type { Calibration } from '../protocol/evaluation';
import { auroc } from './statistics';

const BINS = 10;

export interface MarkedProposal {
  right: boolean;
  confidence: number;
  csls: number;
}

export function calibrationOf(proposals: MarkedProposal[]): Calibration {
  const binned = Array.from({ length: BINS }, (): MarkedProposal[] => []);
  for (const proposal of proposals) binned[Math.min(Math.floor(proposal.confidence * BINS), BINS - 1)].push(proposal);
  const bins = binned
    .filter((bin) => bin.length > 0)
    .map((bin) => ({
      confidence: mean(bin.map(({ confidence }) => confidence)),
      accuracy: mean(bin.map(({ right }) => Number(right))),
      words: bin.length,
    }));
  const separationBy = (score: 'confidence' | 'csls'): number | undefined =>
    auroc(
      proposals.map((proposal) => proposal[score]),
      proposals.map(({ right }) => right),
    );
  return {
    error: sum(
      bins.map(({ confidence, accuracy, words }) => (Math.abs(confidence - accuracy) * words) / proposals.length),
    ),
    auroc: separationBy('confidence'),
    cslsAuroc: separationBy('csls'),
    bins,
  };
}
