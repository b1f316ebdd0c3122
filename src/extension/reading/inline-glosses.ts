import { sep } from 'node:path';
import * as vscode from 'vscode';
import type { OpenProject } from '../projects/open-project';
import type { Projects } from '../projects/projects';
import { onSettingsChanged, setting } from '../settings';
import { READABLE_DOCUMENTS, sidesToRead } from './documents';

export function registerInlineGlosses(projects: Projects): vscode.Disposable {
  const changes = new vscode.EventEmitter<void>();
  return vscode.Disposable.from(
    onSettingsChanged(() => changes.fire()),
    projects.onEngineEvent(({ type }) => (type === 'verdicts' || type === 'model') && changes.fire()),
    vscode.languages.registerInlayHintsProvider(READABLE_DOCUMENTS, {
      onDidChangeInlayHints: changes.event,
      async provideInlayHints(document, range) {
        const wanted = setting('inlineGlosses') && sidesToRead().length > 0;
        const project = wanted ? nearest(await projects.all(), document.uri.fsPath) : undefined;
        return project ? glossesIn(project, document, range) : [];
      },
    }),
  );
}

/** A gloss has no room to name its project, so only one speaks: the closest above the file, or else the first. */
function nearest(projects: OpenProject[], file: string): OpenProject | undefined {
  const above = projects.filter(({ folder }) => file.startsWith(folder + sep));
  return above.sort((a, b) => b.folder.length - a.folder.length).at(0) ?? projects.at(0);
}

async function glossesIn({ review }: OpenProject, document: vscode.TextDocument, { start, end }: vscode.Range) {
  const count = Math.min(end.line + 1, document.lineCount) - start.line;
  const lines = Array.from({ length: count }, (_, row) => document.lineAt(start.line + row).text);
  return (await review.inlineGlosses(lines, sidesToRead())).flatMap((glosses, row) =>
    glosses.map(({ end, gloss, checked }) => {
      const hint = new vscode.InlayHint(new vscode.Position(start.line + row, end), checked ? gloss : `${gloss}?`);
      return Object.assign(hint, { paddingLeft: true, tooltip: checked ? 'Checked' : 'Not checked' });
    }),
  );
}
