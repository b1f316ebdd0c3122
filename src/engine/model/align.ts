import { Project } from '../../project/project';
import type { Job } from '../jobs';
import { Materials } from './materials';
import { currentModel } from './store';

export const align: Job<'align'> = async ({ project: file, settings }, task) => {
  const project = new Project(file, settings);
  // Bad input is refused before it can replace the settings of a project that works.
  await Materials.load(project, task);
  await project.save();
  return (await currentModel(project, task)).summary;
};

export const refine: Job<'refine'> = async ({ project }, task) =>
  (await currentModel(await Project.open(project), task)).summary;
