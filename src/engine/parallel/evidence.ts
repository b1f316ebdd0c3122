import { gatherEvidence } from '../../corpus/evidence/gather';
import type { LinkTable } from '../../corpus/evidence/link-table';
import { ParallelEvidence } from '../../corpus/parallel-evidence';
import { keyOf } from '../../project/cache';
import { fingerprint } from '../../project/fingerprint';
import type { Project } from '../../project/project';
import type { WordVectors } from '../../project/vector-cache';
import { bothSides, type Sides } from '../../protocol/sides';
import { keepingWarnings, type Task } from '../../protocol/task';
import { readBitext } from './bitext';

const EVIDENCE_FILE = 'parallel-evidence';

interface StoredEvidence {
  lists: Sides<LinkTable>;
  warnings: string[];
}

/**
 * Nothing for a project without parallel text. The words are aligned once, and are told no anchors: the ranker can learn
 * how far to trust the links only on pairs that they have not seen.
 */
export async function loadParallelEvidence(
  project: Project,
  vectors: Sides<WordVectors>,
  task: Task,
): Promise<ParallelEvidence | undefined> {
  const { inputs, options } = project.settings;
  if (inputs.parallel.length === 0) return undefined;
  const clues = { spelling: options.spelling };
  const key = keyOf(await fingerprint(project, inputs.parallel), vectors.source.key, vectors.target.key, clues);
  const { lists, warnings } = await project.cache.remember<StoredEvidence>(EVIDENCE_FILE, key, async () => {
    const vocabularies = bothSides((side) => vectors[side].vocabulary);
    const warnings: string[] = [];
    const bitext = await readBitext(inputs.parallel, project.languages, keepingWarnings(task, warnings), {
      vocabularies,
    });
    return { lists: gatherEvidence(bitext, clues, task), warnings };
  });
  for (const warning of warnings) task.warn(warning);
  return new ParallelEvidence(lists, project.languages);
}

/** The evidence that was last loaded. Never computes. */
export async function cachedParallelEvidence(project: Project): Promise<ParallelEvidence | undefined> {
  const stored = await project.cache.read<StoredEvidence>(EVIDENCE_FILE);
  return stored && new ParallelEvidence(stored.value.lists, project.languages);
}
