import { randomUUID } from 'node:crypto';
import { isAbsolute, relative, sep } from 'node:path';
import * as vscode from 'vscode';
import type { Place } from '../protocol/errors';
import { escapeMarkdown, type Cell } from './markdown';

const SCHEME = 'afara-report';

/** Shows Markdown that is kept in memory, so that a report leaves no file behind and asks for no saving. */
export class Reports implements vscode.TextDocumentContentProvider {
  private readonly byPath = new Map<string, string>();

  register(): vscode.Disposable {
    return vscode.workspace.registerTextDocumentContentProvider(SCHEME, this);
  }

  provideTextDocumentContent({ path }: vscode.Uri): string {
    return this.byPath.get(path) ?? 'This report is from an earlier window. Run its command again.';
  }

  /** At full width, which a table needs on a small screen, unless it is to be read `beside` the text in front. */
  async show(title: string, blocks: string[], { beside = false } = {}): Promise<void> {
    // VS Code keeps the text of an address that it has seen, and would show the last report of this title.
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${title}`, query: randomUUID() });
    this.byPath.set(uri.path, [`# ${escapeMarkdown(title)}`, ...blocks].join('\n\n'));
    // The preview command has one tab for all, in which a report would replace those of other titles too.
    await vscode.commands.executeCommand('vscode.openWith', uri, 'vscode.markdown.preview.editor', {
      viewColumn: beside ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active,
      preview: false,
    });
    await vscode.window.tabGroups.close(tabsOutdatedBy(uri), true);
  }
}

function tabsOutdatedBy({ path, query }: vscode.Uri): vscode.Tab[] {
  const isOutdated = (shown: vscode.Uri) => shown.scheme === SCHEME && shown.path === path && shown.query !== query;
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputCustom && isOutdated(input.uri));
}

/** A line's number that leads to the line. The preview refuses `file:` links, and follows paths from the workspace's root. */
export function lineLink({ file, line }: Required<Place>): Cell {
  const root = vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
  const path = root && relative(root, file);
  if (!path || isAbsolute(path)) return line;
  return { label: line, href: `/${path.split(sep).map(encodeURIComponent).join('/')}#L${line}` };
}
