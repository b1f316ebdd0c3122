import { joinPairs, NO_PAIRS, type Mapping, type RowPairs } from '../../align/mapping';
import { fullSchedule } from '../../align/schedules';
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
    return learnFrom(await firstMapping(materials, anchors), materials, { anchors, rejected: NO_PAIRS }, task);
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

async function firstMapping({ project, vectors }: Materials, anchors: RowPairs): Promise<Mapping> {
  if (anchors.source.length === 0)
    return bothSides((side) => Matrix.identity(vectors[side].columns, vectors.target.columns));
  return fullSchedule(project.settings.options, vectors).solve(vectors, joinPairs(anchors));
}
