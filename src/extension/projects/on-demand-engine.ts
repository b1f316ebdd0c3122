import * as vscode from 'vscode';
import type { EngineEvent, EngineSettings } from '../../protocol/engine';
import type { ReviewApi } from '../../protocol/review';
import { EngineClient } from '../engine-client';
import { onSettingsChanged, setting } from '../settings';
import { Jobs } from './jobs';

const IDLE_MS = 10 * 60_000;

const engineSettings = (): EngineSettings => ({
  refineAutomatically: setting('autoRefine'),
  threads: setting('threads') || undefined,
});

/** An engine that runs only while it is of use: it starts on the first request, and ends once nothing needs it. */
export class OnDemandEngine {
  readonly jobs: Jobs;
  readonly review: ReviewApi;
  private readonly client: EngineClient;
  private readonly followsSettings: vscode.Disposable;
  private users = 0;
  /** Long after a request, since one hover tends to follow another. */
  private lingerMs = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(log: vscode.LogOutputChannel, project?: string) {
    this.client = new EngineClient({ project, settings: engineSettings(), log: (text) => log.info(text.trimEnd()) });
    this.followsSettings = onSettingsChanged(() => this.client.configure(engineSettings()));
    this.jobs = new Jobs(this.client, log);
    this.jobs.onChange(({ ended }) => ended && this.stopWhenUnused());
    this.review = new Proxy(this.client.review, {
      get:
        (review, name: keyof ReviewApi) =>
        (...args: never[]) => {
          this.users++;
          this.lingerMs = IDLE_MS;
          return (review[name] as (...args: never[]) => Promise<unknown>)(...args).finally(() => this.release());
        },
    });
  }

  onEvent(listener: (event: EngineEvent) => void): vscode.Disposable {
    return this.client.onEvent(listener);
  }

  /** Keeps the engine for a workbench. Once that is disposed of, the engine ends as soon as its work is done. */
  keep(): vscode.Disposable {
    this.users++;
    return new vscode.Disposable(() => {
      this.lingerMs = 0;
      this.release();
    });
  }

  dispose(): Promise<void> {
    clearTimeout(this.idleTimer);
    this.followsSettings.dispose();
    return this.client.dispose();
  }

  private release(): void {
    this.users--;
    this.stopWhenUnused();
  }

  private stopWhenUnused(): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      if (this.users === 0 && this.jobs.running.size === 0) void this.client.stop();
    }, this.lingerMs);
  }
}
