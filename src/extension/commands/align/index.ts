import { existsSync } from 'node:fs';
import { toAfaraError } from '../../../protocol/errors';
import type { ProjectSettings } from '../../../protocol/settings';
import { goToLine, notify } from '../../messages';
import { runWithProgress } from '../../progress';
import type { OpenProject } from '../../projects/open-project';
import { heading, Interview } from '../../prompts/interview';
import { projectChoice, projectNamedBy, runCommand, type Command, type Services } from '../command';
import { askChanges } from './change-project';
import { announceHealth } from './health';
import { askNewProject } from './new-project';

/** Settings that a project does not have yet. */
class Draft {
  constructor(
    readonly project: OpenProject,
    readonly settings: ProjectSettings,
  ) {}
}

export const align: Command = async (services, argument) => {
  const draft = await Interview.run('Align Embeddings', (ask) => askDraft(ask, services, argument));
  const { project, settings } = draft;
  const aligning = runWithProgress(project, 'align', { project: project.file, settings });
  // The workbench plots the criterion while the job runs.
  const [workbench, outcome] = await Promise.allSettled([services.workbenches.show(project), aligning]);
  if (outcome.status === 'fulfilled') return announceHealth(project, outcome.value);

  if (!existsSync(project.file) && workbench.status === 'fulfilled') workbench.value.panel.dispose();
  const failure = toAfaraError(outcome.reason);
  if (failure.kind !== 'input' && failure.kind !== 'usage') throw failure;
  // One wrong file should not cost the other answers.
  notify('error', failure.message, { 'Change the Inputs': runCommand('align', draft), ...goToLine(failure.place) });
};

async function askDraft(ask: Interview, services: Services, argument: unknown): Promise<Draft> {
  const changed = async ({ project, settings }: Draft) =>
    new Draft(project, await askChanges(ask, project.name, settings));
  if (argument instanceof Draft) return changed(argument);
  const project =
    projectNamedBy(services, argument) ?? (await askProject(ask, await ask.once(() => services.projects.all())));
  if (project !== 'new') return changed(new Draft(project, (await project.review.overview()).settings));
  const { file, settings } = await askNewProject(ask);
  return new Draft(services.projects.at(file), settings);
}

async function askProject(ask: Interview, existing: OpenProject[]): Promise<OpenProject | 'new'> {
  if (existing.length === 0) return 'new';
  return ask.pick<OpenProject | 'new'>('Project', 'Add to a project and keep its verdicts, or start another', [
    ...existing.map(projectChoice),
    heading(''),
    { label: '$(add) New project', value: 'new' },
  ]);
}
