import * as vscode from 'vscode';
import { escapeMarkdown } from './markdown';

const SCHEME = 'afara-report';

/** Shows Markdown that is kept in memory, so that a report leaves no file behind and asks for no saving. */
export class Reports implements vscode.TextDocumentContentProvider {
  private readonly byPath = new Map<string, string>();
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;

  register(): vscode.Disposable {
    return vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);
  }

  provideTextDocumentContent({ path }: vscode.Uri): string {
    return this.byPath.get(path) ?? 'This report is from an earlier window. Run its command again.';
  }

  /** At full width, which a table needs on a small screen, unless it is to be read `beside` the text in front. */
  async show(title: string, blocks: string[], { beside = false } = {}): Promise<void> {
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${title}` });
    this.byPath.set(uri.path, [`# ${escapeMarkdown(title)}`, ...blocks].join('\n\n'));
    this.changes.fire(uri);
    await vscode.commands.executeCommand(beside ? 'markdown.showPreviewToSide' : 'markdown.showPreview', uri);
  }
}
