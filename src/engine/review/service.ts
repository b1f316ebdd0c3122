import { setTimeout } from 'node:timers/promises';
import type { Concordance } from '../../corpus/concordance';
import type { Project } from '../../project/project';
import type { VerdictLog } from '../../project/verdict-log';
import type { Example } from '../../protocol/corpus';
import type { EngineEvent } from '../../protocol/engine';
import type { Lookup, Overview, ReviewApi, Step } from '../../protocol/review';
import { bothSides, fromSide, type Pair, type Side } from '../../protocol/sides';
import { loadConcordance } from '../parallel/concordance';
import type { Edition } from './edition';
import { LookAhead } from './look-ahead';
import { inlineGlosses, lookUp } from './look-up';
import { OpenLists } from './open-lists';
import { reviewProgress } from './progress';
import { complete } from './search';
import { WatchedProject } from './watched-project';

/** How long a request waits for something that it can do without. */
const PATIENCE_MS = 40;

/** Serves the review requests for one project. */
export class ReviewService {
  readonly watched: WatchedProject;
  readonly lookAhead: LookAhead;
  private readonly lists = new OpenLists();
  private stale = false;
  private concordance?: { project: Project; loaded: Promise<Concordance> };

  readonly api: ReviewApi = {
    overview: () => this.ask((edition) => this.overview(edition)),
    openList: (query, keep) => this.ask((edition) => this.lists.open(edition, query, keep)),
    page: (...rows) => this.ask((edition) => this.lists.page(edition, ...rows)),
    headword: (side, word) =>
      this.ask(async (edition) => {
        const key = edition.dictionary.keyOf(side, word);
        const [headword] = await edition.headwords(side, [key]);
        this.lookAhead.readAhead(side, key);
        return { ...headword, neighbourhood: await edition.neighbourhood(side, key) };
      }),
    examples: (words, limit) => this.examples(words, limit),
    complete: (side, typed) => this.ask((edition) => complete(edition, side, typed)),
    prepareFirstProposals: (list) => this.ask((edition) => this.lists.prepareFirstProposals(edition, list)),
    firstProposals: (list, { minConfidence }) =>
      this.ask((edition) => this.lists.firstProposals(edition, list, minConfidence)),
    record: (...step) => this.change((log) => log.record(...step)),
    undo: (reviewer) => this.change((log) => log.reverse('undo', reviewer, 'workbench')),
    redo: (reviewer) => this.change((log) => log.reverse('redo', reviewer, 'workbench')),
    undoState: (reviewer) => Promise.resolve(this.watched.log.undoState(reviewer)),
    disagreements: () => Promise.resolve(this.watched.log.lexicon.disagreements()),
    progress: (side) => this.ask((edition) => reviewProgress(edition, side)),
    lookUp: (line, offset, sides) => this.ask((edition) => this.lookUp(edition, line, offset, sides)),
    inlineGlosses: (lines, sides) => this.ask((edition) => inlineGlosses(edition, lines, sides)),
  };

  constructor(
    project: Project,
    private readonly notify: (event: EngineEvent) => void,
  ) {
    this.watched = new WatchedProject(project, { notify, prepare: (edition) => this.lookAhead.prepare(edition) });
    this.lookAhead = new LookAhead(this.lists, () => this.watched.edition);
  }

  private ask<Result>(request: (edition: Edition) => Result | Promise<Result>): Promise<Result> {
    return this.lookAhead.serve(async () => {
      await this.watched.loaded;
      return request(this.watched.edition);
    });
  }

  private change(save: (log: VerdictLog) => Step): Promise<Step> {
    return this.lookAhead.serve(() => Promise.resolve(this.watched.change(save)));
  }

  private async overview({ model }: Edition): Promise<Overview> {
    const { project, log, problems } = this.watched;
    // Inputs that were touched must be read through to tell, and then an event brings the answer.
    let answered = false;
    const checked = this.watched.isStale().then((stale) => {
      if (answered && stale !== this.stale) this.notify({ type: 'overview' });
      this.stale = stale;
    });
    await Promise.race([checked, setTimeout(PATIENCE_MS)]);
    answered = true;
    return {
      name: project.name,
      settings: project.settings,
      languages: bothSides((side) => project.languages[side].info),
      alignment: model?.summary,
      stale: this.stale,
      reviewers: log.lexicon.history.reviewers,
      disagreements: log.lexicon.disagreements().length,
      problems,
    };
  }

  private async lookUp(edition: Edition, line: string, offset: number, sides: Side[]): Promise<Lookup[]> {
    const found = await lookUp(edition, line, offset, sides);
    return Promise.all(found.map(async (lookup) => ({ ...lookup, example: await this.exampleFor(lookup) })));
  }

  /** A sentence with the first translation, or else any with the word. A hover does not wait for the texts to be read. */
  private exampleFor({ side, headword, spellings }: Lookup): Promise<Example | undefined> {
    const { word, translations } = [headword, ...spellings].find((shown) => shown.translations.length > 0) ?? headword;
    const find = async (): Promise<Example | undefined> => {
      const paired = translations.length > 0 ? await this.examples(fromSide(side, word, translations[0].word), 1) : [];
      return paired.at(0) ?? (await this.examples({ [side]: word }, 1)).at(0);
    };
    return Promise.race([find().catch(() => undefined), setTimeout(PATIENCE_MS, undefined)]);
  }

  private async examples(words: Partial<Pair>, limit: number): Promise<Example[]> {
    const { project } = this.watched;
    if (this.concordance?.project !== project) this.concordance = { project, loaded: loadConcordance(project) };
    return (await this.concordance.loaded).examples(words, limit);
  }
}
