import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import type { EngineEvent } from '../../protocol/engine';
import { workspaceFiles } from '../prompts/files';
import type { ActiveJob } from './jobs';
import { OnDemandEngine } from './on-demand-engine';
import { OpenProject } from './open-project';

/** The projects in the workspace, and those opened from elsewhere. */
export class Projects {
  /** For jobs that belong to no project. */
  readonly spareEngine: OnDemandEngine;
  private readonly byFile = new Map<string, OpenProject>();
  private readonly changes = new vscode.EventEmitter<void>();
  /** A project came or went, or a job moved on. */
  readonly onChange = this.changes.event;
  private readonly events = new vscode.EventEmitter<EngineEvent>();
  readonly onEngineEvent = this.events.event;
  private readonly watching: vscode.Disposable;
  private scanned: Promise<void>;

  constructor(private readonly log: vscode.LogOutputChannel) {
    this.spareEngine = this.follow(new OnDemandEngine(log));
    const watcher = vscode.workspace.createFileSystemWatcher('**/*.afara', false, true);
    this.watching = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(({ fsPath }) => this.at(fsPath)),
      watcher.onDidDelete(() => this.changes.fire()),
      vscode.workspace.onDidChangeWorkspaceFolders(() => (this.scanned = this.scan())),
      vscode.workspace.onDidRenameFiles(() => (this.scanned = this.scan())),
    );
    this.scanned = this.scan();
  }

  /** The file need not exist yet. */
  at(path: string): OpenProject {
    // On Windows this gives the drive letter one case.
    const file = vscode.Uri.file(path).fsPath;
    const project = this.byFile.get(file) ?? this.follow(new OpenProject(this.log, file));
    this.byFile.set(file, project);
    this.changes.fire();
    return project;
  }

  async all(): Promise<OpenProject[]> {
    await this.scanned;
    return [...this.byFile.values()].filter(({ file }) => existsSync(file));
  }

  get runningJobs(): ActiveJob[] {
    return this.engines.flatMap(({ jobs }) => [...jobs.running.values()]);
  }

  async dispose(): Promise<void> {
    this.watching.dispose();
    await Promise.all(this.engines.map((engine) => engine.dispose()));
  }

  private get engines(): OnDemandEngine[] {
    return [this.spareEngine, ...this.byFile.values()];
  }

  private async scan(): Promise<void> {
    for (const file of await workspaceFiles('afara')) this.at(file);
  }

  private follow<Followed extends OnDemandEngine>(engine: Followed): Followed {
    engine.jobs.onChange(() => this.changes.fire());
    engine.onEvent((event) => this.events.fire(event));
    return engine;
  }
}
