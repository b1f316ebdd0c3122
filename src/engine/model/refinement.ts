import { takeTest } from '../../align/evidence/take';
import { fullSchedule, refinementSchedule } from '../../align/schedules';
import { lacksAnchors } from '../../align/seedless/seedless-start';
import { selfLearn, type Learned } from '../../align/self-learning';
import { NO_PAIRS } from '../../align/mapping';
import { nameOf, type Lexicon } from '../../project/lexicon';
import type { Pair } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { distinctPairs } from './anchor-lists';
import { baseAlignment, firstMapping, learnFrom } from './base-alignment';
import type { Materials } from './materials';

/** What the anchor files and the verdicts say together, as keys. */
export interface Guidance {
  anchors: Pair[];
  accepted: Pair[];
  rejected: Pair[];
  disputed: Pair[];
}

export function guidanceOf({ anchorList }: Materials, lexicon: Lexicon): Guidance {
  const [accepted, rejected, disputed] = [
    lexicon.pairs('accepted'),
    lexicon.pairs('rejected'),
    lexicon.pairs('disputed'),
  ];
  const barred = new Set([...rejected, ...disputed].map(nameOf));
  const anchors = distinctPairs([...anchorList.filter((pair) => !barred.has(nameOf(pair))), ...accepted]);
  return { anchors, accepted, rejected, disputed };
}

/** The base alignment with the verdicts taken in. */
export async function refineMapping(materials: Materials, guidance: Guidance, task: Task): Promise<Learned> {
  const base = await baseAlignment(materials, task);
  const { accepted, rejected, disputed } = guidance;
  if (accepted.length + rejected.length + disputed.length === 0) return base;
  const { vectors, project } = materials;
  const { options } = project.settings;
  const supervision = {
    anchors: materials.rowsOf(guidance.anchors),
    rejected: materials.rowsOf([...rejected, ...disputed]),
  };
  if (options.rounds === 0 && supervision.anchors.source.length > 0) {
    return learnFrom(
      await fullSchedule(options, vectors).solve(vectors, supervision.anchors),
      materials,
      supervision,
      task,
    );
  }
  if (accepted.length > 0 && (await isFalseStart(base, materials)))
    return learnFrom(await firstMapping(materials, supervision.anchors, task), materials, supervision, task);
  return selfLearn(vectors, { ...base, induced: NO_PAIRS }, supervision, refinementSchedule(options, vectors), task);
}

/** A base that had too few anchors to take leads nowhere, so accepted pairs do better from a fresh start. */
async function isFalseStart({ mapping }: Learned, materials: Materials): Promise<boolean> {
  const { project, vectors, anchorList } = materials;
  if (project.settings.options.method === 'adversarial' || !lacksAnchors(vectors, materials.rowsOf(anchorList)))
    return false;
  const hasTaken = await takeTest(vectors);
  return !(await hasTaken(mapping));
}
