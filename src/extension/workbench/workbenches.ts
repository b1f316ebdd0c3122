import * as vscode from 'vscode';
import type { OpenProject } from '../projects/open-project';
import type { Projects } from '../projects/projects';
import type { Reviewer } from '../reviewer';
import { Workbench } from './workbench';

const VIEW_TYPE = 'afara.workbench';

/** The editor of `.afara` files. It is read-only to VS Code: verdicts go straight to the log, with nothing to save. */
export class Workbenches implements vscode.CustomReadonlyEditorProvider {
  private readonly open = new Map<OpenProject, Workbench>();
  private readonly opening = new vscode.EventEmitter<Workbench>();

  constructor(
    private readonly projects: Projects,
    private readonly reviewer: Reviewer,
  ) {}

  register(): vscode.Disposable {
    // A hidden page keeps its open list, so that no row has moved when the reviewer comes back.
    const options = { webviewOptions: { retainContextWhenHidden: true } };
    return vscode.window.registerCustomEditorProvider(VIEW_TYPE, this, options);
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    if (uri.scheme !== 'file') throw new Error('The workbench needs the project itself. Open this version as text.');
    return { uri, dispose: () => undefined };
  }

  resolveCustomEditor({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    const project = this.projects.at(uri.fsPath);
    const workbench = new Workbench(panel, project, this.reviewer);
    this.open.set(project, workbench);
    panel.onDidDispose(() => this.of(project) === workbench && this.open.delete(project));
    this.opening.fire(workbench);
  }

  get active(): Workbench | undefined {
    return [...this.open.values()].find(({ panel }) => panel.active);
  }

  of(project: OpenProject): Workbench | undefined {
    return this.open.get(project);
  }

  /** Brings the project's workbench forward where it is, or opens it in `column`. */
  async show(project: OpenProject, column = vscode.ViewColumn.Active): Promise<Workbench> {
    const existing = this.of(project);
    existing?.panel.reveal();
    if (existing) return existing;
    const opened = new Promise<Workbench>((resolve) => {
      const listening = this.opening.event((workbench) => {
        if (workbench.project !== project) return;
        listening.dispose();
        resolve(workbench);
      });
    });
    const options = { viewColumn: column, preview: false };
    await vscode.commands.executeCommand('vscode.openWith', project.uri, VIEW_TYPE, options);
    return opened;
  }
}
