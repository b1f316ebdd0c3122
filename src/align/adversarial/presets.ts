import type { AdversarialPreset } from '../../protocol/settings';

export interface AdversarialSettings {
  /** Units in each of the discriminator's two hidden layers. */
  hidden: number;
  /** Batches are drawn from this many of the most frequent words. */
  words: number;
  /** Whether those words are centred and scaled first, whatever the project's normalisation is. */
  centre: boolean;
  /** Words of each language in a batch. */
  batch: number;
  /** For each step of the mapping. */
  discriminatorSteps: number;
  inputDropout: number;
  smoothing: number;
  /** β of the update that keeps the mapping near an orthogonal one. */
  orthogonality: number;
  rates: { discriminator: number; mapping: number };
  /** What each epoch multiplies the mapping's learning rate by. */
  decay: number;
  /** And both rates by, once the attempt has taken. */
  cooling: number;
  /** An attempt ends when the mapping's rate falls below this. */
  leastRate: number;
  epochs: number;
  /** Steps of the mapping in an epoch. */
  epochSteps: number;
  /** The most times that training starts afresh. */
  attempts: number;
}

const paper: AdversarialSettings = {
  hidden: 2048,
  words: 50_000,
  centre: false,
  batch: 32,
  discriminatorSteps: 1,
  inputDropout: 0.1,
  smoothing: 0.2,
  orthogonality: 0.01,
  rates: { discriminator: 0.1, mapping: 0.1 },
  decay: 0.95,
  cooling: 1,
  leastRate: 1e-6,
  epochs: 5,
  epochSteps: 31_250,
  attempts: 3,
};

export function adversarialSettings(preset: AdversarialPreset, dimensions: number): AdversarialSettings {
  switch (preset) {
    case 'paper':
      return paper;
    case 'muse':
      return { ...paper, words: 75_000, discriminatorSteps: 5, smoothing: 0.1, orthogonality: 0.001, decay: 0.98 };
    case 'laptop':
      // Large steps shake the mapping out of the wrong optima that small ones settle in, and need a firmer β.
      return {
        ...paper,
        hidden: Math.max(128, 2 * dimensions),
        words: 3000,
        centre: true,
        orthogonality: 0.2,
        rates: { discriminator: 1, mapping: 6 },
        cooling: 0.25,
        leastRate: 0.1,
        epochs: 12,
        epochSteps: 2500,
        attempts: 12,
      };
  }
}
