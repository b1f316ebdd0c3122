import * as vscode from 'vscode';
import { PROJECT_EXTENSION } from '../../protocol/settings';
import { notify } from '../messages';
import type { OpenProject } from '../projects/open-project';
import type { Projects } from '../projects/projects';
import { answered } from '../prompts/answered';
import { shortPath } from '../prompts/files';
import type { Reports } from '../reports';
import type { Reviewer } from '../reviewer';
import type { Workbenches } from '../workbench/workbenches';

export interface Services {
  projects: Projects;
  workbenches: Workbenches;
  reviewer: Reviewer;
  reports: Reports;
}

/** `argument` comes from a menu, a link or the workbench. The palette gives none. */
export type Command = (services: Services, argument?: unknown) => Promise<void>;

export const runCommand = (name: string, argument?: unknown) => (): Thenable<unknown> =>
  vscode.commands.executeCommand(`afara.${name}`, argument);

export function projectNamedBy({ projects }: Services, argument: unknown): OpenProject | undefined {
  const named = argument instanceof vscode.Uri && argument.path.endsWith(PROJECT_EXTENSION);
  return named ? projects.at(argument.fsPath) : undefined;
}

export const projectChoice = (project: OpenProject) => ({
  label: `$(book) ${project.name}`,
  description: shortPath(project.file),
  value: project,
});

/** A command that acts on the project it was called from, or the one in front, or else the one the user picks. */
export function onProject(act: (project: OpenProject, services: Services) => Promise<void>): Command {
  return async (services, argument) => {
    const project = projectNamedBy(services, argument) ?? services.workbenches.active?.project;
    await act(project ?? answered(await chooseProject(services.projects)), services);
  };
}

async function chooseProject(projects: Projects): Promise<OpenProject | undefined> {
  const all = await projects.all();
  if (all.length > 1)
    return (await vscode.window.showQuickPick(all.map(projectChoice), { title: 'Afara: Which project?' }))?.value;
  if (all.length === 0) {
    notify('information', 'This needs an Afara project, and the workspace holds none yet.', {
      'Align Embeddings': runCommand('align'),
      'Try the Sample': runCommand('trySample'),
    });
  }
  return all.at(0);
}
