import { adversarialStart } from '../../align/adversarial/adversarial-start';
import { takeTest } from '../../align/evidence/take';
import { asMapping, joinPairs, NO_PAIRS, type Mapping, type RowPairs } from '../../align/mapping';
import { fullSchedule, refinementSchedule } from '../../align/schedules';
import { identicalPairs } from '../../align/seedless/identical';
import { lacksAnchors, seedlessStart } from '../../align/seedless/seedless-start';
import { selfLearn, type Learned, type Supervision } from '../../align/self-learning';
import { Matrix } from '../../compute/matrix';
import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { guidanceOf, hasRulings, NO_RULINGS, supervisionOf, type Guidance } from './guidance';
import type { Materials } from './materials';
import { baseRevision } from './revision';

interface Base extends Learned {
  /** It had too few anchors and did not take, so accepted pairs do better from a fresh start. */
  falseStart: boolean;
}

/** The base alignment with the verdicts taken in. It never starts from an earlier refinement, so results repeat. */
export async function learnMapping(materials: Materials, guidance: Guidance, task: Task): Promise<Learned> {
  const { project, vectors } = materials;
  const { options } = project.settings;
  const stored = await project.cache.remember('base', await baseRevision(project), () => learnBase(materials, task));
  const base = reviveLearned(stored);
  if (!hasRulings(guidance)) return base;
  const supervision = supervisionOf(materials, guidance);
  if (
    options.method !== 'adversarial' &&
    (options.rounds === 0 || (stored.falseStart && guidance.accepted.length > 0))
  ) {
    return learnAfresh(materials, supervision, task);
  }
  return selfLearn(vectors, base, supervision, refinementSchedule(options, vectors), task);
}

export function reviveLearned({ mapping, induced }: Learned): Learned {
  return { mapping: bothSides((side) => Matrix.revive(mapping[side])), induced };
}

/** What the inputs and the seed give, before any verdict. */
async function learnBase(materials: Materials, task: Task): Promise<Base> {
  const { vectors } = materials;
  const supervision = supervisionOf(materials, guidanceOf(materials, NO_RULINGS));
  const learned = await learnAfresh(materials, supervision, task);
  const doubtful = lacksAnchors(vectors, joinPairs(supervision.anchors, supervision.seeds));
  return { ...learned, falseStart: doubtful && !(await (await takeTest(vectors))(learned.mapping)) };
}

async function learnAfresh(materials: Materials, supervision: Supervision, task: Task): Promise<Learned> {
  const { project, vectors } = materials;
  task.report({ stage: 'Aligning' });
  const mapping = await firstMapping(materials, joinPairs(supervision.anchors, supervision.seeds), task);
  return selfLearn(
    vectors,
    { mapping, induced: NO_PAIRS },
    supervision,
    fullSchedule(project.settings.options, vectors),
    task,
  );
}

async function firstMapping(
  { project, vectors, vocabularies }: Materials,
  anchors: RowPairs,
  task: Task,
): Promise<Mapping> {
  const { options } = project.settings;
  const { method, preset, seed } = options;
  if (method === 'adversarial') return adversarialStart({ vectors, preset, seed }, task);
  if (method === 'auto' && lacksAnchors(vectors, anchors))
    return seedlessStart({ vectors, vocabularies, anchors, seed }, task);
  const pairs = anchors.source.length > 0 ? anchors : identicalPairs(vocabularies);
  if (pairs.source.length === 0) return asMapping(Matrix.identity(vectors.source.columns, vectors.target.columns));
  return fullSchedule(options, vectors).solve(vectors, pairs);
}
