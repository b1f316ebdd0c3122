import * as vscode from 'vscode';
import type { EngineEvent } from '../../protocol/engine';
import { connect, type Connection } from '../../protocol/rpc';
import type { WorkbenchEvents, WorkbenchHost } from '../../protocol/workbench';
import type { JobChange } from '../projects/jobs';
import type { OpenProject } from '../projects/open-project';
import type { Reviewer } from '../reviewer';
import { onSettingsChanged, setting } from '../settings';
import { hostOf } from './host';
import { loadPage } from './page';

/** One open workbench: it joins a page to its project's engine. */
export class Workbench {
  private readonly page: Connection<WorkbenchEvents, WorkbenchHost>;
  /** What the page is to hear once it listens; absent from then on. */
  private heldBack?: (() => void)[] = [];

  constructor(
    readonly panel: vscode.WebviewPanel,
    readonly project: OpenProject,
    reviewer: Reviewer,
  ) {
    const { webview } = panel;
    let open = true;
    this.page = connect(
      hostOf(project, reviewer, () => this.greet()),
      {
        post: (message) => open && webview.postMessage(message),
        on: (hear) => webview.onDidReceiveMessage(hear),
      },
    );
    const subscriptions = vscode.Disposable.from(
      project.keep(),
      project.onEvent((event) => this.relayEvent(event)),
      project.jobs.onChange((change) => this.relayJob(change)),
      onSettingsChanged(() => this.sendSettings()),
    );
    panel.onDidDispose(() => {
      open = false;
      subscriptions.dispose();
    });
    loadPage(webview);
  }

  tell<Name extends keyof WorkbenchEvents>(name: Name, ...args: Parameters<WorkbenchEvents[Name]>): void {
    const send = () => void this.page.$callEvent(name, ...(args as never));
    if (this.heldBack) this.heldBack.push(send);
    else send();
  }

  private greet(): void {
    const { heldBack = [] } = this;
    this.heldBack = undefined;
    this.sendSettings();
    for (const { id, name, plotted, progress } of this.project.jobs.running.values())
      for (const report of new Set([...plotted, progress])) this.tell('jobProgressed', { id, name }, report);
    for (const send of heldBack) send();
  }

  private sendSettings(): void {
    this.tell('settingsChanged', { fontFamily: setting('fontFamily') });
  }

  private relayEvent(event: EngineEvent): void {
    if (event.type === 'verdicts') this.tell('verdictsChanged');
    if (event.type === 'model' || event.type === 'overview') this.tell('modelChanged');
    if (event.type === 'crashed') this.tell('engineDied', event.message);
  }

  private relayJob(change: JobChange): void {
    const { id, name, progress } = change.job;
    if (change.ended) this.tell('jobEnded', { id, name }, change.failure);
    else if (!this.heldBack) this.tell('jobProgressed', { id, name }, progress);
  }
}
