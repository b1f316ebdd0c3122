import { basename } from 'node:path';
import { AfaraError } from '../../../protocol/errors';
import { runWithProgress } from '../../progress';
import { answered } from '../../prompts/answered';
import { browse } from '../../prompts/files';
import { onProject } from '../command';
import { reportImport } from './import-report';

export const importVerdicts = onProject(async (project, { reviewer, reports }) => {
  const title = "Import a Colleague's Logs (.jsonl) or Review Sheet";
  for (const file of answered(await browse({ title, openLabel: 'Import', canSelectMany: true }))) {
    const request = { project: project.file, file };
    const { format } = await runWithProgress('Reading', project, 'previewImport', request);
    // A word list would come in as checked by this reviewer, with its columns unseen.
    if (format !== 'log' && format !== 'review')
      throw new AfaraError('usage', `${basename(file)} is neither a log nor a review sheet. Use Import Word List.`);
    const summary = await reviewer.sign((reviewer) =>
      runWithProgress('Importing', project, 'importFile', { ...request, reviewer }),
    );
    await reportImport(reports, project, file, summary);
  }
});
