import { gatherEvidence } from '../../corpus/evidence/gather';
import { ParallelEvidence } from '../../corpus/parallel-evidence';
import type { Clues } from '../../corpus/word-alignment/clues';
import { keyOf } from '../../project/cache';
import { fingerprint } from '../../project/fingerprint';
import type { Project } from '../../project/project';
import { loadVectors, vectorKey } from '../../project/vector-cache';
import { bothSides, bothSidesInTurn } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { readBitext } from './bitext';

/** Nothing for a project without parallel text. The words are aligned once, and again only when `clues` or inputs change. */
export async function loadParallelEvidence(
  project: Project,
  { anchors = [], rejected = [] }: Pick<Clues, 'anchors' | 'rejected'>,
  task: Task,
): Promise<ParallelEvidence | undefined> {
  const { languages, inputs, options } = project.settings;
  if (inputs.parallel.length === 0) return undefined;
  const clues = { anchors, rejected, spelling: options.spelling };
  const vectorKeys = await bothSidesInTurn((side) => vectorKey(project, side));
  const key = keyOf(await fingerprint(project, inputs.parallel), languages, vectorKeys, clues);
  const { lists, warnings } = await project.cache.remember('parallel-evidence', key, async () => {
    const report: Task['report'] = (progress) => task.report(progress);
    const vectors = await loadVectors(project, { report, warn: () => undefined });
    const vocabularies = bothSides((side) => vectors[side].vocabulary);
    const warnings: string[] = [];
    const reading = { report, warn: (message: string) => void warnings.push(message) };
    const bitext = await readBitext(inputs.parallel, project.languages, reading, { vocabularies });
    return { lists: gatherEvidence(bitext, clues, task), warnings };
  });
  for (const warning of warnings) task.warn(warning);
  return new ParallelEvidence(lists, project.languages);
}
