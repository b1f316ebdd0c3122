import { keyOf } from '../../project/cache';
import { readLexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { cachedVectors } from '../../project/vector-cache';
import { recordEstimate } from '../../project/verdict-log';
import type { Candidate } from '../../protocol/alignment';
import type { Pair } from '../../protocol/sides';
import { listingWarnings, type Task } from '../../protocol/task';
import { cachedParallelEvidence } from '../parallel/evidence';
import { assess, changesBetween } from './assessment';
import { guidanceOf, hasRulings, rejectionsOf, rulingsOf, type Guidance } from './guidance';
import { learnMapping, reviveAlignment } from './learning';
import { Materials } from './materials';
import { Model, type ModelState } from './model';
import { Retriever } from './retriever';
import { baseRevision, currentRevision } from './revision';

export { currentRevision };

/** The file of the cache that is replaced whenever there is a new revision. */
export const MODEL_FILE = 'model';
export const STORED_CANDIDATES = 10;
/** The headwords whose proposals are stored. Each costs a search, so a large vocabulary starts with fewer. */
const storedHeadwords = (words: number): number => (words <= 40_000 ? 2000 : 500);

interface Preparation {
  onceInputsAreRead?: () => Promise<void>;
  /** Trains the ranker for the target language's headwords too, unless that would hold up a project's first page. */
  reverse?: boolean;
}

interface StoredModel extends ModelState {
  vectors: string;
  anchorList: Pair[];
  hasParallelText: boolean;
}

/** The model for the present inputs and verdicts. Aligns or refines first if they have changed. */
export async function currentModel(
  project: Project,
  task: Task,
  { onceInputsAreRead, reverse }: Preparation = {},
): Promise<Model> {
  const reading = listingWarnings(task);
  const materials = await Materials.load(project, reading);
  await onceInputsAreRead?.();
  const lexicon = await readLexicon(project, task);
  const name = await currentRevision(project, lexicon);
  const last = await project.cache.read<StoredModel>(MODEL_FILE);
  if (last?.key === name) return revive(materials, last.value);

  const { retriever, ...state } = await compute(materials, name, guidanceOf(materials, rulingsOf(lexicon)), task);
  if (reverse && last && state.summary.health !== 'failed') await retriever.prepare('target', task);
  const summary = {
    ...state.summary,
    warnings: reading.warnings,
    changes: last && changesBetween(last.value.proposals, state.proposals),
  };
  const stored: StoredModel = {
    ...state,
    base: await baseRevision(project),
    summary,
    vectors: vectorsOf(materials),
    anchorList: materials.anchorList,
    hasParallelText: !!materials.parallel,
  };
  if (summary.estimate && summary.health !== 'failed')
    await recordEstimate(project, summary.estimate, summary.anchors.used, name);
  await project.cache.write(MODEL_FILE, name, stored);
  return new Model(materials, retriever, stored);
}

/** The last revision in the cache, however stale. Never aligns. What `earlier` has prepared is used again where it can be. */
export async function storedModel(project: Project, earlier?: Model): Promise<Model | undefined> {
  const stored = (await project.cache.read<StoredModel>(MODEL_FILE))?.value;
  if (!stored) return undefined;
  if (earlier?.materials.project === project && earlier.state.base === stored.base)
    return revive(earlier.materials, stored);
  const words = await cachedVectors(project);
  const parallel = stored.hasParallelText ? await cachedParallelEvidence(project) : undefined;
  // A ranker that learned to rely on links would propose wrongly without them.
  if (!words || (stored.hasParallelText && !parallel)) return undefined;
  const materials = new Materials(project, words, stored.anchorList, parallel);
  return vectorsOf(materials) === stored.vectors ? revive(materials, stored) : undefined;
}

async function compute(materials: Materials, name: string, guidance: Guidance, task: Task) {
  const revision = { name, guidance, alignment: await learnMapping(materials, guidance, task) };
  const retriever = new Retriever(materials, revision);
  // The paper's methods are mostly run to be scored by CSLS, so until reviewing starts they train a ranker only on demand.
  const ranks = materials.project.settings.options.method === 'auto' || hasRulings(guidance);
  const ranker = ranks ? (await retriever.prepare('source', task)).ranker : undefined;
  const summary = await assess(materials, revision, ranker?.heldOut);
  const proposals =
    ranks && summary.health !== 'failed'
      ? await frequentProposals(materials, retriever, guidance, task)
      : new Map<string, Candidate[]>();
  return { retriever, revision, summary, proposals };
}

async function frequentProposals(
  { vocabularies }: Materials,
  retriever: Retriever,
  guidance: Guidance,
  task: Task,
): Promise<Map<string, Candidate[]>> {
  task.report({ stage: 'Proposing translations' });
  const keys = vocabularies.source.words.slice(0, storedHeadwords(vocabularies.target.size));
  const lists = await retriever.best({
    side: 'source',
    keys,
    top: STORED_CANDIDATES,
    barred: rejectionsOf(guidance, 'source'),
  });
  return new Map(keys.map((key, at) => [key, lists[at]]));
}

function revive(materials: Materials, stored: StoredModel): Model {
  const revision = { ...stored.revision, alignment: reviveAlignment(stored.revision.alignment) };
  return new Model(materials, new Retriever(materials, revision), stored);
}

function vectorsOf({ words }: Materials): string {
  return keyOf(words.source.key, words.target.key);
}
