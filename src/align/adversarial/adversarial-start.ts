import { Matrix, type RowStore } from '../../compute/matrix';
import { Random } from '../../compute/random';
import type { AdversarialPreset } from '../../protocol/settings';
import { bothSides, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { frequentWords } from '../centring';
import { takeTest } from '../evidence/take';
import { induce } from '../induction';
import { asMapping, type Mapping } from '../mapping';
import { SearchProgress } from '../search-progress';
import { randomDiscriminator } from './discriminator';
import { Game, type Players } from './game';
import { adversarialSettings, type AdversarialSettings } from './presets';

/** An attempt that has not taken is given up after this many epochs with no new best. */
const PATIENCE = 3;
/** Weights updated between two reports of progress: a second or so. */
const UPDATES_PER_RUN = 2 ** 28;

export interface AdversarialProblem {
  vectors: Sides<RowStore>;
  preset: AdversarialPreset;
  seed: number;
}

interface Training {
  words: Sides<Matrix>;
  settings: AdversarialSettings;
  game: Game;
  random: Random;
  hasTaken: (mapping: Mapping) => Promise<boolean>;
  task: Task;
}

interface Outcome {
  /** Of the best epoch. */
  mapping: Mapping;
  criterion: number;
  taken: boolean;
  diverged: boolean;
}

/** Adversarial training (Conneau et al. 2018), restarted until it clearly takes. The best epoch by the criterion wins. */
export async function adversarialStart({ vectors, preset, seed }: AdversarialProblem, task: Task): Promise<Mapping> {
  const settings = adversarialSettings(preset, vectors.target.columns);
  const words = settings.centre
    ? await frequentWords(vectors, settings.words)
    : bothSides((side) => vectors[side].slice(0, settings.words));
  const random = new Random(seed);
  const game = new Game(words, settings, random);
  const training = { words, settings, game, random, hasTaken: await takeTest(words), task };

  const outcomes: Outcome[] = [];
  let { rates } = settings;
  do {
    const outcome = await train(training, outcomes.length + 1, rates);
    outcomes.push(outcome);
    if (outcome.diverged) rates = { discriminator: rates.discriminator / 2, mapping: rates.mapping / 2 };
  } while (outcomes.length < settings.attempts && !outcomes.some(({ taken }) => taken));
  return outcomes.reduce((best, outcome) => (outcome.criterion > best.criterion ? outcome : best)).mapping;
}

async function train(training: Training, attempt: number, firstRates: AdversarialSettings['rates']): Promise<Outcome> {
  const { words, settings, random, task } = training;
  const stage = `Adversarial training, attempt ${attempt} of at most ${settings.attempts}`;
  const progress = new SearchProgress(task, stage, settings.epochs * settings.epochSteps);
  const rates = { ...firstRates };
  let players = {
    mapping: Matrix.identity(words.source.columns, words.target.columns),
    ...randomDiscriminator(words.target.columns, settings.hidden, random),
  };
  let best = { mapping: asMapping(players.mapping), criterion: -Infinity, taken: false, epoch: 0 };
  let previous = -Infinity;
  for (let epoch = 1; epoch <= settings.epochs && rates.mapping >= settings.leastRate; epoch++) {
    players = await playEpoch(training, players, rates, progress);
    if (hasDiverged(players)) return { ...best, diverged: true };
    const mapping = asMapping(players.mapping);
    const { criterion } = await induce(words, mapping);
    progress.advance(0, { attempt: `Attempt ${attempt}`, value: criterion });
    if (criterion > best.criterion) best = { mapping, criterion, taken: await training.hasTaken(mapping), epoch };
    if (!best.taken && epoch >= best.epoch + PATIENCE) break;
    const cooling = best.taken ? settings.cooling : 1;
    rates.discriminator *= cooling;
    rates.mapping *= cooling * settings.decay * (criterion < previous ? 0.5 : 1);
    previous = criterion;
  }
  return { ...best, diverged: false };
}

async function playEpoch(
  { game, settings }: Training,
  start: Players,
  rates: AdversarialSettings['rates'],
  progress: SearchProgress,
): Promise<Players> {
  const stepsPerRun = Math.ceil(UPDATES_PER_RUN / (settings.hidden ** 2 * settings.discriminatorSteps));
  let players = start;
  for (let left = settings.epochSteps; left > 0 && !hasDiverged(players); left -= stepsPerRun) {
    const steps = Math.min(left, stepsPerRun);
    players = await game.play(players, game.draw(steps), rates);
    progress.advance(steps);
  }
  return players;
}

function hasDiverged({ mapping }: Players): boolean {
  return !mapping.data.every(Number.isFinite);
}
