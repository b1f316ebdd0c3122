import type { Article } from '../../formats/lexicons/dictionary';
import type { Lexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { AfaraError } from '../../protocol/errors';
import { fromSide, otherSide, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Entry } from '../../protocol/verdicts';
import { isWord } from '../../text/tokenize';
import type { Model } from '../model/model';
import { importedHeadword } from './articles';

/** The model for the present verdicts, unless its alignment failed. */
export async function soundModel(project: Project, task: Task): Promise<Model> {
  const model = await (await import('../model/store')).currentModel(project, task);
  const { health, reason, nextStep } = model.summary;
  if (health !== 'failed') return model;
  throw new AfaraError('input', `The alignment failed, so only checked entries can be exported. ${reason} ${nextStep}`);
}

/** Proposals for the headwords of one side. */
export class Proposer {
  /** How many pairs have been proposed so far. */
  count = 0;

  constructor(
    private readonly model: Model,
    private readonly lexicon: Lexicon,
    private readonly side: Side,
    private readonly options: { top: number; minConfidence?: number },
  ) {}

  /** The keys of the headwords that still want a translation, most frequent first. */
  undecided(): string[] {
    const ruled = this.lexicon.words(this.side);
    const isDecided = (key: string): boolean =>
      this.lexicon.statuses(this.side, key).some((status) => status !== 'rejected') ||
      this.lexicon.isClosed(this.side, key);
    return this.model.vocabularies[this.side].words.filter((key) => isWord(key) && !(ruled.has(key) && isDecided(key)));
  }

  /** An article for each headword that has a proposal. */
  async articles(keys: string[]): Promise<Article[]> {
    const { top, minConfidence = 0 } = this.options;
    const lists = keys.length ? await this.model.propose(this.side, keys, { top }) : [];
    const { [this.side]: own, [otherSide(this.side)]: across } = this.model.vocabularies;
    return keys.flatMap((key, at) => {
      const headword = own.written(key);
      const entries = lists[at]
        .filter(
          ({ word, confidence }) => confidence >= minConfidence && !this.lexicon.isClosed(otherSide(this.side), word),
        )
        .map(({ word, confidence }): Entry => ({
          ...fromSide(this.side, headword, across.written(word)),
          status: 'proposed',
          confidence,
          reviewers: [],
        }));
      this.count += entries.length;
      return entries.length ? { key, headword, entries, origin: importedHeadword(this.lexicon, this.side, key) } : [];
    });
  }
}
