import { onProject } from './command';

export const openWorkbench = onProject(async (project, { workbenches }) => {
  await workbenches.show(project);
});

/** Any request starts an engine in place of one that died. */
export const restartEngine = onProject(async (project, { workbenches }) => {
  await project.review.overview();
  workbenches.of(project)?.tell('modelChanged');
});
