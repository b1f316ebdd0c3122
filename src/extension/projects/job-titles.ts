import type { JobName } from '../../protocol/jobs';

/** What a job is called on screen, also until it reports a stage of its own. */
export const JOB_TITLES: Record<JobName, string> = {
  align: 'Aligning',
  audit: 'Auditing',
  compare: 'Comparing',
  demo: 'Aligning the sample',
  evaluate: 'Evaluating',
  exportFile: 'Exporting',
  gloss: 'Translating',
  glossFile: 'Translating',
  hubness: 'Counting hubs',
  importFile: 'Importing',
  link: 'Linking words',
  mine: 'Mining sentence pairs',
  previewExport: 'Counting',
  previewImport: 'Reading',
  refine: 'Refining',
  train: 'Training vectors',
  wordMap: 'Drawing the map',
};
