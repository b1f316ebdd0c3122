import * as vscode from 'vscode';
import type { OpenProject } from '../projects/open-project';
import type { Projects } from '../projects/projects';
import { READABLE_DOCUMENTS, sidesToRead } from './documents';
import { hoverText, JUDGE_COMMAND, likelyReadings, REVEAL_COMMAND } from './hover-text';

/** More than any phrase needs on either side of the mouse, however long the line. */
const CONTEXT = 200;

export function registerHovers(projects: Projects, log: vscode.LogOutputChannel): vscode.Disposable {
  return vscode.languages.registerHoverProvider(READABLE_DOCUMENTS, {
    async provideHover(document, position) {
      if (sidesToRead().length === 0) return undefined;
      const all = await projects.all();
      const asked = all.map((project) =>
        // One broken project must not silence the others, nor raise a message at each move of the mouse.
        entriesAt(project, all.length > 1, document, position).catch((error: Error) => void log.warn(error.message)),
      );
      const entries = (await Promise.all(asked)).flatMap((found) => found ?? []);
      if (entries.length === 0) return undefined;
      const range = entries.map((entry) => entry.range).reduce((a, b) => a.union(b));
      return new vscode.Hover(trusted(entries.map(({ text }) => text).join('\n\n---\n\n')), range);
    },
  });
}

async function entriesAt(project: OpenProject, named: boolean, document: vscode.TextDocument, at: vscode.Position) {
  const from = Math.max(0, at.character - CONTEXT);
  const stretch = document.lineAt(at).text.slice(from, at.character + CONTEXT);
  const [lookups, languages] = await Promise.all([
    project.review.lookUp(stretch, at.character - from, sidesToRead()),
    project.languages(),
  ]);
  const speaker = { project: project.file, languages, name: named ? project.name : undefined };
  return likelyReadings(lookups)
    .map((lookup) => ({
      text: hoverText(lookup, speaker),
      range: new vscode.Range(at.line, from + lookup.start, at.line, from + lookup.end),
    }))
    .filter(({ text }) => text);
}

function trusted(markdown: string): vscode.MarkdownString {
  const text = new vscode.MarkdownString(markdown);
  text.isTrusted = { enabledCommands: [JUDGE_COMMAND, REVEAL_COMMAND] };
  return text;
}
