import { getOrAdd } from '../../compute/maps';
import type { VerdictLog } from '../../project/verdict-log';
import type { Candidate, Neighbourhood } from '../../protocol/alignment';
import type { Headword } from '../../protocol/review';
import type { Side, Sides } from '../../protocol/sides';
import type { Model } from '../model/model';
import { Dictionary, type FirstProposal } from './dictionary';
import { Proposals } from './proposals';
import { WordIndex } from './word-index';

const NEIGHBOURHOODS_KEPT = 100;

/** All that is served from one revision of the model, or from none. A request keeps to the edition that it began on. */
export class Edition {
  readonly dictionary: Dictionary;
  readonly proposals?: Proposals;
  private readonly indexes: Partial<Sides<Promise<WordIndex>>> = {};
  private readonly inherited: Edition['indexes'];
  private readonly listed: Partial<Sides<{ version: number; words: Set<string> }>> = {};
  private readonly indexedVersion: Partial<Sides<number>> = {};
  private readonly neighbourhoods = new Map<string, Promise<Neighbourhood | undefined>>();

  constructor(
    private readonly log: VerdictLog,
    readonly model?: Model,
    previous?: Edition,
  ) {
    this.dictionary = new Dictionary(log, model);
    this.proposals = model && model.summary.health !== 'failed' ? new Proposals(model) : undefined;
    this.inherited = { ...previous?.inherited, ...previous?.indexes };
  }

  /** `Dictionary.listedWords`, kept until the verdicts change. */
  listedWords(side: Side): Set<string> {
    const { version } = this.log;
    if (this.listed[side]?.version !== version)
      this.listed[side] = { version, words: this.dictionary.listedWords(side) };
    return this.listed[side].words;
  }

  /** Whether the word has a vector, an anchor or a verdict. */
  knows(side: Side, key: string): boolean {
    return this.dictionary.vocabularies[side].rowOfKey(key) !== undefined || this.listedWords(side).has(key);
  }

  /** It holds every word that the edition `knows`, and perhaps some whose verdicts were undone. */
  async index(side: Side): Promise<WordIndex> {
    const index = await (this.indexes[side] ??= this.buildIndex(side));
    if (this.indexedVersion[side] !== this.log.version) for (const key of this.listedWords(side)) index.positionOf(key);
    this.indexedVersion[side] = this.log.version;
    return index;
  }

  /** Only those that have been fetched. */
  candidates(side: Side, key: string): Candidate[] | undefined {
    return this.proposals?.known[side].get(key);
  }

  /** Among the candidates that have been fetched. */
  firstProposal(side: Side, key: string): FirstProposal | undefined {
    const candidates = this.candidates(side, key);
    return this.listedWords(side).has(key) ? this.dictionary.firstProposal(side, key, candidates) : candidates?.[0];
  }

  async headwords(side: Side, keys: string[], hurry = false): Promise<Headword[]> {
    await (hurry ? this.proposals?.fetchInAHurry(side, keys) : this.proposals?.fetch(side, keys));
    return keys.map((key) => {
      const candidates = this.candidates(side, key);
      const headword = this.dictionary.headword(side, key, candidates);
      return this.proposals && !candidates && headword.frequencyRank ? { ...headword, pending: true } : headword;
    });
  }

  neighbourhood(side: Side, key: string): Promise<Neighbourhood | undefined> {
    const { neighbourhoods, model } = this;
    if (neighbourhoods.size > NEIGHBOURHOODS_KEPT) neighbourhoods.clear();
    return getOrAdd(neighbourhoods, `${side} ${key}`, async () => model?.neighbourhood(side, key));
  }

  private async buildIndex(side: Side): Promise<WordIndex> {
    const vocabulary = this.dictionary.vocabularies[side];
    const inherited = await this.inherited[side];
    this.inherited[side] = undefined;
    return inherited?.fits(vocabulary) ? inherited : WordIndex.build(vocabulary);
  }
}
