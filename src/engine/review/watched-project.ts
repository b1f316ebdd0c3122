import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stampOf } from '../../project/fingerprint';
import { Project } from '../../project/project';
import { VerdictLog } from '../../project/verdict-log';
import type { EngineEvent } from '../../protocol/engine';
import { toAfaraError } from '../../protocol/errors';
import type { Step } from '../../protocol/review';
import { currentRevision, MODEL_FILE, storedModel } from '../model/store';
import { Edition } from './edition';
import { watchFolders } from './watch';

export interface ProjectObserver {
  notify(event: EngineEvent): void;
  /** Readies an edition that is about to replace one in use. */
  prepare(edition: Edition): Promise<void>;
}

/** A project, kept in step with its files, whoever changes them. */
export class WatchedProject {
  log: VerdictLog;
  /** Settles when the cache has first been looked at. Verdicts need not wait for that. */
  readonly loaded: Promise<void>;
  edition: Edition;
  private announced: { version: number; problems: string[] };
  private readonly troubles: { projectFile?: string; logs?: string; model?: string } = {};
  private lastLook?: { found: boolean; stamp?: string };
  private lastLoad: Promise<void>;

  constructor(
    public project: Project,
    private readonly observer: ProjectObserver,
  ) {
    this.log = new VerdictLog(project);
    this.edition = new Edition(this.log);
    this.announced = { version: this.log.version, problems: this.problems };
    this.loaded = this.lastLoad = this.loadModel(true);
    const folders = [dirname(project.file), project.verdictFolder, project.cache.folder];
    watchFolders(folders, () => void this.reload());
  }

  get problems(): string[] {
    const { source, target, anchors, parallel } = this.project.settings.inputs;
    const consequence = this.edition.model
      ? 'Its cached copy is used.'
      : 'Verdicts can be given, but there are no proposals.';
    const missing = [...source, ...target, ...anchors, ...parallel]
      .filter((path) => !existsSync(path))
      .map((path) => `${path} is missing. ${consequence}`);
    return [...Object.values(this.troubles).filter(Boolean), ...this.log.problems, ...missing];
  }

  /** Whether a refinement would change anything. With inputs that were never read and cannot be, it would only fail. */
  async isStale(): Promise<boolean> {
    await this.loaded;
    const revision = await currentRevision(this.project, this.log.lexicon).catch(() => undefined);
    return revision !== undefined && revision !== this.edition.model?.summary.revision;
  }

  /** Saves a step, and says so. */
  change(save: (log: VerdictLog) => Step): Step {
    const step = save(this.log);
    this.announce(true);
    return step;
  }

  /** Takes in all that is on disk. A new model may take a while, and does not hold up new verdicts. */
  async reload(): Promise<void> {
    await this.attempt('logs', () => this.log.refresh());
    this.announce(false);
    return (this.lastLoad = this.lastLoad.then(async () => {
      await this.attempt('projectFile', () => this.loadSettings());
      await this.loadModel(false);
      this.announce(false);
    }));
  }

  private async loadSettings(): Promise<void> {
    const project = await Project.open(this.project.file);
    const { settings } = this.project;
    if (isDeepStrictEqual(project.settings, settings)) return;
    this.project = project;
    if (!isDeepStrictEqual(project.settings.languages, settings.languages)) {
      // The languages decide which words are the same, so nothing that was keyed can stay.
      this.log = new VerdictLog(project);
      this.edition = new Edition(this.log);
      this.lastLook = undefined;
      this.announced.version = -1;
    }
    this.observer.notify({ type: 'overview' });
  }

  /** The old model is served until the new one can answer at once. */
  private loadModel(first: boolean): Promise<void> {
    return this.attempt('model', async () => {
      const { folder } = this.project.cache;
      // A model that could not be loaded may be mended by any other file, such as its vectors.
      const stamp = await stampOf(this.lastLook?.found ? join(folder, MODEL_FILE) : folder).catch(() => undefined);
      if (stamp === undefined || stamp === this.lastLook?.stamp) return;
      const modelStamp = await stampOf(join(folder, MODEL_FILE)).catch(() => undefined);
      const model = await storedModel(this.project, this.edition.model);
      this.lastLook = model ? { found: true, stamp: modelStamp } : { found: false, stamp };
      if (!model || model.summary.revision === this.edition.model?.summary.revision) return;
      const edition = new Edition(this.log, model, this.edition);
      if (this.edition.model) await this.observer.prepare(edition);
      this.edition = edition;
      if (!first) this.observer.notify({ type: 'model', summary: model.summary });
    });
  }

  /** What is in memory goes on being served when a file cannot be read. */
  private async attempt(part: keyof WatchedProject['troubles'], load: () => void | Promise<void>): Promise<void> {
    try {
      await load();
      this.troubles[part] = undefined;
    } catch (error) {
      this.troubles[part] = toAfaraError(error).message;
    }
  }

  private announce(local: boolean): void {
    const before = this.announced;
    this.announced = { version: this.log.version, problems: this.problems };
    if (this.announced.version !== before.version) this.observer.notify({ type: 'verdicts', local });
    if (!isDeepStrictEqual(this.announced.problems, before.problems)) this.observer.notify({ type: 'overview' });
  }
}
