import { existsSync } from 'node:fs';
import { readLexicon } from '../../project/lexicon';
import { Project } from '../../project/project';
import type { Candidate } from '../../protocol/alignment';
import { toAfaraError } from '../../protocol/errors';
import type { HeadwordStatus, Translation } from '../../protocol/review';
import type { Retrieval } from '../../protocol/settings';
import { otherSide, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Model } from '../model/model';
import { currentModel, STORED_CANDIDATES, storedModel } from '../model/store';
import { Dictionary } from './dictionary';
import { headwordsOf, Queue, QUEUE_POOL } from './queue';

/** The confidence of an anchor or a disputed pair that the model has no opinion on. */
const EVEN_ODDS = 0.5;

export interface TranslatedWord {
  word: string;
  status: HeadwordStatus;
  translations: (Translation & { score: number; confidence: number })[];
}

/** The `top` translations of each word, from the model for the present verdicts. */
export async function translate(
  file: string,
  side: Side,
  words: string[],
  options: { top: number; retrieval: Retrieval },
  task: Task,
): Promise<TranslatedWord[]> {
  const dictionary = await currentDictionary(file, task);
  const keys = words.map((word) => dictionary.keyOf(side, word));
  for (const word of words.filter((each) => isOnlyOfOtherSide(dictionary, side, each)))
    task.warn(
      `"${word}" is known only in the other language. ${side === 'source' ? 'Add' : 'Leave out'} --reverse for it.`,
    );
  const candidates = await candidatesFor(dictionary, side, keys, options.top, options.retrieval);
  return words.map((word, index) => ({ ...answer(dictionary, side, keys[index], candidates, options.top), word }));
}

/** The `count` headwords that are most worth a judgment. */
export async function queue(file: string, side: Side, count: number, task: Task): Promise<TranslatedWord[]> {
  const dictionary = await currentDictionary(file, task);
  const { ranked, ofPool } = await rankQueue(dictionary, side, count);
  const keys = ranked.slice(0, count).filter((key) => dictionary.awaitsVerdict(side, key));
  const ofOthers = await candidatesFor(
    dictionary,
    side,
    keys.filter((key) => !ofPool.has(key)),
    STORED_CANDIDATES,
  );
  const candidates = new Map([...ofPool, ...ofOthers]);
  return keys.map((key) => answer(dictionary, side, key, candidates, STORED_CANDIDATES));
}

/** All headwords in the order of the queue, with the candidates of those that compete for its first `count` places. */
export async function rankQueue(
  dictionary: Dictionary,
  side: Side,
  count: number,
): Promise<{ ranked: string[]; ofPool: Map<string, Candidate[]> }> {
  const headwords = new Queue(dictionary, side, headwordsOf(dictionary, side));
  const pool = headwords.open.slice(0, Math.max(QUEUE_POOL, 2 * count));
  const { model } = dictionary;
  const propose = (): Promise<Map<string, Candidate[]>> => candidatesFor(dictionary, side, pool, STORED_CANDIDATES);
  const ofPool = await (model?.remember(`queue-${side}`, pool, propose) ?? propose());
  return { ranked: headwords.ranked(ofPool), ofPool };
}

function isOnlyOfOtherSide(dictionary: Dictionary, side: Side, word: string): boolean {
  const has = (each: Side): boolean =>
    dictionary.model?.vocabularies[each].rowOfKey(dictionary.keyOf(each, word)) !== undefined;
  return !has(side) && has(otherSide(side));
}

async function currentDictionary(file: string, task: Task): Promise<Dictionary> {
  const project = await Project.open(file);
  const model = await bestModel(project, task);
  if (model?.summary.health === 'failed')
    task.warn(`The alignment failed, so there are no proposals. ${model.summary.nextStep}`);
  return new Dictionary({ lexicon: await readLexicon(project, task) }, model);
}

/** A colleague may have the logs without the vectors, or a folder that cannot be written to. */
async function bestModel(project: Project, task: Task): Promise<Model | undefined> {
  try {
    return await currentModel(project, task);
  } catch (thrown) {
    const { kind, message, place } = toAfaraError(thrown);
    const isAbsent = place !== undefined && !existsSync(place.file);
    if (kind !== 'storage' && !isAbsent) throw thrown;
    const model = await storedModel(project);
    task.warn(`${message} ${model ? 'The proposals are those of the last alignment.' : 'Only verdicts are shown.'}`);
    return model;
  }
}

async function candidatesFor(
  { model }: Dictionary,
  side: Side,
  keys: string[],
  top: number,
  retrieval: Retrieval = 'best',
): Promise<Map<string, Candidate[]>> {
  const isStored = side === 'source' && retrieval === 'best' && top <= STORED_CANDIDATES;
  const known = new Map(isStored ? model?.proposals : []);
  const missing = [...new Set(keys)].filter((key) => !known.has(key));
  if (model && missing.length > 0) {
    const proposed = await model.propose(side, missing, { top: Math.max(top, STORED_CANDIDATES), retrieval });
    missing.forEach((key, index) => known.set(key, proposed[index]));
  }
  return new Map(keys.map((key) => [key, known.get(key) ?? []]));
}

function answer(
  dictionary: Dictionary,
  side: Side,
  key: string,
  candidates: Map<string, Candidate[]>,
  top: number,
): TranslatedWord {
  const translations = dictionary
    .offered(side, key, candidates.get(key))
    .slice(0, top)
    .map(({ score = 0, confidence = EVEN_ODDS, ...translation }) => ({
      ...translation,
      score,
      confidence: translation.status === 'accepted' ? 1 : confidence,
    }));
  return { word: dictionary.written(side, key), status: dictionary.status(side, key), translations };
}
