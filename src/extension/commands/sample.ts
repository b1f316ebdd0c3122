import { join } from 'node:path';
import { notify, openPlace } from '../messages';
import { runWithProgress } from '../progress';
import { workingFolder } from '../prompts/files';
import type { Command } from './command';

export const trySample: Command = async ({ projects, workbenches }) => {
  const folder = join(workingFolder(), 'afara-sample');
  const sample = await runWithProgress(projects.spareEngine, 'demo', { folder });
  const project = projects.at(sample.project);
  await workbenches.show(project);
  notify(
    'information',
    'The sample is ready. Press Enter to accept a proposal, or R to reject it. Its anchors are easy and machine-made, so its percentages are too high.',
    {
      'Open a Text to Hover Over': () => openPlace({ file: sample.text }),
    },
  );
};
