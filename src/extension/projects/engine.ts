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
export class Engine {
  readonly jobs: Jobs;
  readonly review: ReviewApi;
  private readonly client: EngineClient;
  private readonly followsSettings: vscode.Disposable;
  private users = 0;
  private idleTimer?: NodeJS.Timeout;

  constructor(log: vscode.LogOutputChannel, project?: string) {
    this.client = new EngineClient({ project, settings: engineSettings(), log: (text) => log.info(text.trimEnd()) });
    this.followsSettings = onSettingsChanged(() => this.client.configure(engineSettings()));
    this.jobs = new Jobs(this.client, log);
    this.jobs.onChange(({ ended }) => ended && this.stopIfUnusedAfter(IDLE_MS));
    this.review = new Proxy(this.client.review, {
      get:
        (review, name: keyof ReviewApi) =>
        (...args: never[]) => {
          const release = this.hold(IDLE_MS);
          return (review[name] as (...args: never[]) => Promise<unknown>)(...args).finally(release);
        },
    });
  }

  onEvent(listener: (event: EngineEvent) => void): vscode.Disposable {
    return this.client.onEvent(listener);
  }

  /** Keeps the engine until the returned function is called, and for `lingerMs` more. */
  hold(lingerMs: number): () => void {
    this.users++;
    return () => {
      this.users--;
      this.stopIfUnusedAfter(lingerMs);
    };
  }

  dispose(): Promise<void> {
    clearTimeout(this.idleTimer);
    this.followsSettings.dispose();
    return this.client.dispose();
  }

  private stopIfUnusedAfter(delayMs: number): void {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      if (this.users === 0 && this.jobs.running.size === 0) void this.client.stop();
    }, delayMs);
  }
}
