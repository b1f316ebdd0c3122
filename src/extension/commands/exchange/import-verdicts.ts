import { basename } from 'node:path';
import { AfaraError } from '../../../protocol/errors';
import { runWithProgress } from '../../progress';
import { browse, browseForFolders } from '../../prompts/files';
import { Interview } from '../../prompts/interview';
import { onProject } from '../command';
import { reportImport } from './import-report';

const SOURCES = [
  {
    label: '$(folder-opened) Their verdict folder…',
    description: 'its name ends in .verdicts',
    value: () => browseForFolders({ title: "A Colleague's .verdicts Folder", openLabel: 'Import' }),
  },
  {
    label: '$(go-to-file) A review sheet, or single logs…',
    description: '.xlsx or .jsonl',
    value: () => browse({ title: "A Colleague's Review Sheet or Logs", openLabel: 'Import', canSelectMany: true }),
  },
];

export const importVerdicts = onProject(async (project, { reviewer, reports }) => {
  const files = await Interview.run('Import Verdicts', (ask) =>
    ask.pick<string[]>('Colleague', 'What have they sent you?', SOURCES),
  );
  for (const file of files) {
    const request = { project: project.file, file };
    const { format } = await runWithProgress(project, 'previewImport', request);
    // A word list would come in as checked by this reviewer, with its columns unseen.
    if (format !== 'log' && format !== 'review')
      throw new AfaraError('usage', `${basename(file)} is neither a log nor a review sheet. Use Import Word List.`);
    const summary = await reviewer.sign((reviewer) => runWithProgress(project, 'importFile', { ...request, reviewer }));
    await reportImport(reports, project, file, summary);
  }
});
