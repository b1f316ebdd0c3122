import { diagnose } from '../../align/health';
import { induce } from '../../align/induction';
import { range } from '../../compute/matrix';
import { readLexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { cachedVectors } from '../../project/vector-cache';
import type { Pair } from '../../protocol/sides';
import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { reviveLearned } from './base-alignment';
import { Materials } from './materials';
import { Model, type ModelState } from './model';
import { guidanceOf, refineMapping } from './refinement';
import { currentRevision } from './revision';

export { currentRevision };

interface StoredModel extends ModelState {
  vectorKeys: { source: string; target: string };
  anchorList: Pair[];
}

/** The model for the present inputs and verdicts. Aligns or refines first if they have changed. */
export async function currentModel(project: Project, task: Task): Promise<Model> {
  const lexicon = await readLexicon(project, task);
  const revision = await currentRevision(project, lexicon);
  const warnings: string[] = [];
  const materials = await Materials.load(project, {
    report: (progress) => task.report(progress),
    warn: (text) => {
      warnings.push(text);
      task.warn(text);
    },
  });
  const stored = await project.cache.remember<StoredModel>('model', revision, async () => {
    const guidance = guidanceOf(materials, lexicon);
    const learned = await refineMapping(materials, guidance, task);
    const anchors = materials.rowsOf(guidance.anchors);
    const used = anchors.source.length;
    const { criterion } = await induce(materials.vectors, learned.mapping, 3000);
    const summary = {
      revision,
      ...(await diagnose({ vectors: materials.vectors, mapping: learned.mapping, anchors })),
      criterion,
      misfits: [],
      warnings,
      words: bothSides((side) => materials.vocabularies[side].size),
      anchors: { used, skipped: guidance.anchors.length - used },
    };
    const state = { learned, guidance, summary, proposals: new Map() };
    const keys = Array.from(
      range(Math.min(2000, summary.words.source)),
      (row) => materials.vocabularies.source.words[row],
    );
    const lists = await new Model(materials, state).propose('source', keys, { top: 10 });
    return {
      ...state,
      proposals: new Map(keys.map((key, at) => [key, lists[at]])),
      anchorList: materials.anchorList,
      vectorKeys: bothSides((side) => materials.words[side].key),
    };
  });
  return new Model(materials, { ...stored, learned: reviveLearned(stored.learned) });
}

/** The last revision in the cache, however stale. Never aligns. */
export async function storedModel(project: Project): Promise<Model | undefined> {
  const stored = (await project.cache.read<StoredModel>('model'))?.value;
  const words = stored && (await cachedVectors(project));
  if (!words || words.source.key !== stored.vectorKeys.source || words.target.key !== stored.vectorKeys.target)
    return undefined;
  return new Model(new Materials(project, words, stored.anchorList), {
    ...stored,
    learned: reviveLearned(stored.learned),
  });
}
