import { existsSync } from 'node:fs';
import { Project } from '../../project/project';
import { withTrialCache } from '../../project/trial-cache';
import type { Job } from '../jobs';
import { currentModel } from './store';

export const align: Job<'align'> = async ({ project: file, settings, reverse }, task) => {
  const project = new Project(file, settings);
  // A new project is saved early, so that it can be watched. One that works keeps its settings through bad input or a cancel.
  const isNew = !existsSync(project.file);
  const { summary } = await withTrialCache(project, () =>
    currentModel(project, task, { reverse, onceInputsAreRead: isNew ? () => project.save() : undefined }),
  );
  if (!isNew) await project.save();
  return summary;
};

export const refine: Job<'refine'> = async ({ project, reverse }, task) =>
  (await currentModel(await Project.open(project), task, { reverse })).summary;
