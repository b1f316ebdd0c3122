import { existsSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Project } from '../../project/project';
import { DEFAULT_OPTIONS } from '../../protocol/settings';
import { queuePriority } from '../../ranking/queue';
import type { Job } from '../jobs';
import { align } from './align';
import { currentModel } from './store';

const FREQUENT_HEADWORDS = 300;
const SHOWN = 12;

/** Copies the built-in sample to `folder` and aligns it. Whatever is there from an earlier time is kept. */
export const demo: Job<'demo'> = async ({ folder }, task) => {
  const inFolder = (name: string): string => resolve(folder, name);
  // Unlike cp, this fails with a code that has a remedy when a file is in the way.
  await mkdir(folder, { recursive: true });
  await cp(join(BUNDLE_FOLDER, '..', 'media', 'sample'), folder, { recursive: true, force: false });
  const project = inFolder('english-yoruba.afara');
  const settings = {
    languages: { source: 'en', target: 'yo' },
    inputs: {
      source: [inFolder('en.vec.gz')],
      target: [inFolder('yo.vec.gz')],
      anchors: [inFolder('anchors.tsv')],
      parallel: [],
    },
    options: DEFAULT_OPTIONS,
  };
  if (!existsSync(project)) await align({ project, settings }, task);
  const model = await currentModel(await Project.open(project), task);
  const anchored = new Set(model.anchors.map(({ source }) => source));
  const proposals = [...model.proposals]
    .filter(([source, candidates]) => !anchored.has(source) && candidates.length > 0)
    .slice(0, FREQUENT_HEADWORDS)
    .map(([source, [first]], place) => ({ source, first, priority: queuePriority(first, place) }))
    .sort((a, b) => b.priority - a.priority)
    .map(({ source, first }) => ({ source, target: first.word, confidence: first.confidence }));
  return { project, text: inFolder('hover-here.md'), summary: model.summary, proposals: proposals.slice(0, SHOWN) };
};
