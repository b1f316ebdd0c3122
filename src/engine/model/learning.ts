import { adversarialStart } from '../../align/adversarial/adversarial-start';
import { takeTest } from '../../align/evidence/take';
import { asMapping, joinPairs, NO_PAIRS, type Mapping, type RowPairs } from '../../align/mapping';
import { isRigid } from '../../align/rigidity';
import { fullSchedule, refinementSchedule, type Approach } from '../../align/schedules';
import { identicalPairs } from '../../align/seedless/identical';
import { lacksAnchors, seedlessStart } from '../../align/seedless/seedless-start';
import { selfLearn, type Learned, type Solver, type Supervision } from '../../align/self-learning';
import { Matrix } from '../../compute/matrix';
import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { guidanceOf, hasRulings, NO_RULINGS, supervisionOf, type Guidance } from './guidance';
import type { Materials } from './materials';
import { baseRevision } from './revision';

export interface Alignment extends Learned {
  approach: Approach;
}

interface Base extends Alignment {
  /** It had too few anchors and did not take, so accepted pairs do better from a fresh start. */
  falseStart: boolean;
}

/** The base alignment with the verdicts taken in. It never starts from an earlier refinement, so results repeat. */
export async function learnMapping(materials: Materials, guidance: Guidance, task: Task): Promise<Alignment> {
  const { project, vectors } = materials;
  const stored = await project.cache.remember('base', await baseRevision(project), () => learnBase(materials, task));
  const base = reviveAlignment(stored);
  if (!hasRulings(guidance)) return base;
  const { approach } = base;
  const supervision = supervisionOf(materials, guidance);
  const startsOver = approach.rounds === 0 || (stored.falseStart && guidance.accepted.length > 0);
  if (startsOver && approach.method !== 'adversarial') return learnAfresh(materials, supervision, task);
  return { ...(await selfLearn(vectors, base, supervision, refinementSchedule(approach, vectors), task)), approach };
}

export function reviveAlignment({ mapping, induced, approach }: Alignment): Alignment {
  return { mapping: bothSides((side) => Matrix.revive(mapping[side])), induced, approach };
}

/** What the inputs and the seed give, before any verdict. */
async function learnBase(materials: Materials, task: Task): Promise<Base> {
  const { vectors } = materials;
  const supervision = supervisionOf(materials, guidanceOf(materials, NO_RULINGS));
  const alignment = await learnAfresh(materials, supervision, task);
  const doubtful = lacksAnchors(vectors, joinPairs(supervision.anchors, supervision.seeds));
  return { ...alignment, falseStart: doubtful && !(await (await takeTest(vectors))(alignment.mapping)) };
}

async function learnAfresh(materials: Materials, supervision: Supervision, task: Task): Promise<Alignment> {
  const { project, vectors } = materials;
  const { method, rounds } = project.settings.options;
  task.report({ stage: 'Aligning' });
  const approach = { method, rounds, rigid: method === 'auto' && (await isRigid(vectors, supervision.anchors)) };
  const schedule = fullSchedule(approach, vectors);
  const mapping = await firstMapping(
    materials,
    joinPairs(supervision.anchors, supervision.seeds),
    schedule.solve,
    task,
  );
  return { ...(await selfLearn(vectors, { mapping, induced: NO_PAIRS }, supervision, schedule, task)), approach };
}

async function firstMapping(materials: Materials, anchors: RowPairs, solve: Solver, task: Task): Promise<Mapping> {
  const { project, vectors, vocabularies } = materials;
  const { method, preset, seed } = project.settings.options;
  if (method === 'adversarial') return adversarialStart({ vectors, preset, seed }, task);
  if (method === 'auto' && lacksAnchors(vectors, anchors))
    return seedlessStart({ vectors, vocabularies, anchors, seed }, task);
  const pairs = anchors.source.length > 0 ? anchors : identicalPairs(vocabularies);
  if (pairs.source.length === 0) return asMapping(Matrix.identity(vectors.source.columns, vectors.target.columns));
  return solve(vectors, pairs);
}
