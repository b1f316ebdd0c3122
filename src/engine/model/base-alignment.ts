import { adversarialStart } from '../../align/adversarial/adversarial-start';
import { asMapping, joinPairs, NO_PAIRS, type Mapping, type RowPairs } from '../../align/mapping';
import { fullSchedule } from '../../align/schedules';
import { identicalPairs } from '../../align/seedless/identical';
import { lacksAnchors, seedlessStart } from '../../align/seedless/seedless-start';
import { selfLearn, type Learned, type Supervision } from '../../align/self-learning';
import { Matrix } from '../../compute/matrix';
import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Materials } from './materials';
import { baseRevision } from './revision';

/** What the inputs and the seed give, before any verdict. Every refinement starts from it, so results repeat. */
export async function baseAlignment(materials: Materials, task: Task): Promise<Learned> {
  const { project, anchorList } = materials;
  const learned = await project.cache.remember('base', await baseRevision(project), async () => {
    const anchors = materials.rowsOf(anchorList);
    task.report({ stage: 'Aligning' });
    return learnFrom(await firstMapping(materials, anchors, task), materials, { anchors, rejected: NO_PAIRS }, task);
  });
  return reviveLearned(learned);
}

export function learnFrom(
  mapping: Mapping,
  { project, vectors }: Materials,
  supervision: Supervision,
  task: Task,
): Promise<Learned> {
  return selfLearn(
    vectors,
    { mapping, induced: NO_PAIRS },
    supervision,
    fullSchedule(project.settings.options, vectors),
    task,
  );
}

export function reviveLearned({ mapping, induced }: Learned): Learned {
  return { mapping: bothSides((side) => Matrix.revive(mapping[side])), induced };
}

export async function firstMapping(materials: Materials, anchors: RowPairs, task: Task): Promise<Mapping> {
  const { project, vectors, vocabularies } = materials;
  const { options } = project.settings;
  const { method, preset, seed } = options;
  if (method === 'adversarial') return adversarialStart({ vectors, preset, seed }, task);
  if (method === 'auto' && lacksAnchors(vectors, anchors))
    return seedlessStart({ vectors, vocabularies, anchors, seed }, task);
  const pairs = anchors.source.length > 0 ? anchors : identicalPairs(vocabularies);
  if (pairs.source.length === 0) return asMapping(Matrix.identity(vectors.source.columns, vectors.target.columns));
  return fullSchedule(options, vectors).solve(vectors, joinPairs(pairs));
}
