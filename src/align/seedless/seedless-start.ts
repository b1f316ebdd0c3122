import type { Matrix, RowStore } from '../../compute/matrix';
import { transposedProduct } from '../../compute/products';
import { Random } from '../../compute/random';
import type { Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Vocabulary } from '../../text/vocabulary';
import { frequentWords } from '../centring';
import { takeTest } from '../evidence/take';
import { induce } from '../induction';
import { asMapping, pairedVectors, type Mapping, type RowPairs } from '../mapping';
import { procrustes } from '../procrustes';
import { SearchProgress } from '../search-progress';
import { identicalPairs } from './identical';
import { profilePairs } from './profiles';
import { shake } from './shaking';

/** With fewer anchor words than this for each dimension, plain self-learning may not get going. */
const WORDS_PER_DIMENSION = 3;
const SHAKEN_WORDS = 3000;
const CRITERION_WORDS = 1500;
/** Which size of profile leans the right way differs from one pair of languages to the next. */
const PROFILE_SIZES = [1000, 600, 1500, 400];
/** The work between two looks at the criterion. */
const STAGE = { rounds: 25, groups: 8 };
/** Each heat gives the best attempts so far more stages. */
const HEATS = [
  { attempts: Infinity, stages: 2 },
  { attempts: 4, stages: 3 },
  { attempts: 2, stages: 6 },
];
const MOST_SETTLING_STAGES = 4;
/** A smaller rise of the criterion is noise. */
const LEAST_RISE = 0.002;

export interface SeedlessProblem {
  vectors: Sides<RowStore>;
  vocabularies: Sides<Vocabulary>;
  /** However few, they are part of every solve. */
  anchors: RowPairs;
  seed: number;
}

interface Attempt {
  name: string;
  start(): Promise<RowPairs>;
  rotation?: Matrix;
  criterion: number;
}

export function lacksAnchors({ source, target }: Sides<RowStore>, anchors: RowPairs): boolean {
  return new Set(anchors.source).size < WORDS_PER_DIMENSION * Math.min(source.columns, target.columns);
}

/** Self-learns from several starts, until one clearly takes or else the best by the criterion is left. */
export async function seedlessStart(problem: SeedlessProblem, task: Task): Promise<Mapping> {
  const { vectors, anchors } = problem;
  const words = await frequentWords(vectors, SHAKEN_WORDS);
  const attempts = listAttempts(problem, words);
  const stages = HEATS.reduce((sum, heat) => sum + Math.min(heat.attempts, attempts.length) * heat.stages, 0);
  const progress = new SearchProgress(task, 'Searching for a first alignment', stages);
  const random = new Random(problem.seed);
  const paired = pairedVectors(vectors, anchors);
  const pinned = anchors.source.length > 0 ? await transposedProduct(paired.source, paired.target) : undefined;
  const hasTaken = await takeTest(words);

  async function advance(attempt: Attempt): Promise<Mapping> {
    const start = attempt.rotation ?? (await procrustes(vectors, await attempt.start())).source;
    attempt.rotation = await shake(words, start, { ...STAGE, pinned }, random);
    const mapping = asMapping(attempt.rotation);
    attempt.criterion = (await induce(words, mapping, CRITERION_WORDS)).criterion;
    progress.advance(1, { attempt: attempt.name, value: attempt.criterion });
    return mapping;
  }

  async function settle(attempt: Attempt): Promise<Mapping> {
    progress.expect(MOST_SETTLING_STAGES);
    for (let stage = 1; ; stage++) {
      const before = attempt.criterion;
      const mapping = await advance(attempt);
      if (stage === MOST_SETTLING_STAGES || attempt.criterion < before + LEAST_RISE) return mapping;
    }
  }

  for (const heat of HEATS) {
    for (const attempt of attempts.slice(0, heat.attempts)) {
      for (let stage = 0; stage < heat.stages; stage++)
        if (await hasTaken(await advance(attempt))) return settle(attempt);
    }
    attempts.sort((a, b) => b.criterion - a.criterion);
  }
  return settle(attempts[0]);
}

/** The likeliest first. */
function listAttempts({ vocabularies, anchors }: SeedlessProblem, words: Sides<Matrix>): Attempt[] {
  const known = Object.entries({ Anchors: anchors, 'Identical words': identicalPairs(vocabularies) })
    .filter(([, pairs]) => pairs.source.length > 0)
    .map(([name, pairs]) => ({ name, start: () => Promise.resolve(pairs) }));
  const sizes = new Set(PROFILE_SIZES.map((size) => Math.min(size, words.source.rows, words.target.rows)));
  const profiles = [...sizes].map((size) => ({
    name: `Profiles of ${size} words`,
    start: () => profilePairs(words, size),
  }));
  return [...known, ...profiles].map((attempt) => ({ ...attempt, criterion: -Infinity }));
}
