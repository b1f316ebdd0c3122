import { basename, dirname, extname, join } from 'node:path';
import * as vscode from 'vscode';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions, type ExportSummary } from '../../../protocol/exchange';
import type { LanguageInfo } from '../../../protocol/review';
import type { Side, Sides } from '../../../protocol/sides';
import { counted, describePair } from '../../../protocol/wording';
import { announce } from '../../messages';
import { runWithProgress } from '../../progress';
import { askWhereToSave, shortPath } from '../../prompts/files';
import { heading, Interview, type Choices } from '../../prompts/interview';
import { askSide } from '../../prompts/side';
import { onProject } from '../command';

const FORMATS = EXPORT_FORMATS.map((format) => ({
  label: format.label,
  description: format.extension,
  detail: format.purpose,
  value: format,
}));
const SHEET_LENGTHS = [50, 200, 500, 1000].map((value) => ({ label: counted(value, 'headword'), value }));
/** FLEx copies the whole folder of a LIFT file that it imports, and CLDF is several files with fixed names. */
const IN_OWN_FOLDER: ExportFormat[] = ['lift', 'cldf'];

export const exportDictionary = onProject(async (project) => {
  const languages = await project.languages();
  const { request, extension } = await Interview.run('Export Dictionary', async (ask) => {
    const { id: format, extension } = await ask.pick('Format', 'What is it for?', FORMATS);
    const preview = (request: ExportOptions) =>
      ask.once(() => runWithProgress(project, 'previewExport', { ...request, format }));
    const usualSide = async () => (await preview({ project: project.file })).side;
    const request = { project: project.file, format, ...(await askContents(ask, format, languages, usualSide)) };
    await ask.pick('Summary', 'Nothing has been written yet', summaryOf(await preview(request)));
    return { request, extension };
  });

  const name = project.name + (request.format === 'review' ? '-review' : '') + extension;
  const chosen = await askWhereToSave('Export Dictionary', name, project.folder);
  const file = IN_OWN_FOLDER.includes(request.format) ? inOwnFolder(chosen, request.format) : chosen;
  const { contents, files, warnings } = await runWithProgress(project, 'exportFile', { ...request, file });
  announce(`Wrote ${files.map(shortPath).join(', ')}: ${contents}.`, warnings, {
    'Show File': () => {
      const reveal = vscode.env.remoteName ? 'revealInExplorer' : 'revealFileInOS';
      return vscode.commands.executeCommand(reveal, vscode.Uri.file(files[0]));
    },
  });
});

async function askContents(
  ask: Interview,
  format: ExportFormat,
  languages: Sides<LanguageInfo>,
  usualSide: () => Promise<Side>,
): Promise<Omit<ExportOptions, 'project'>> {
  if (format === 'vec' || format === 'npy') return {};
  const side = await askSide(
    ask,
    'From headwords to translations',
    languages,
    format === 'review' ? undefined : await usualSide(),
  );
  if (format === 'review') {
    const reviewer = await ask.text('Colleague', {
      prompt: 'Who will fill it in? Their answers come back as their own verdicts.',
      validate: (name) => (name ? undefined : 'Type their name.'),
    });
    const headwords = await ask.pick('Length', 'How many headwords, from the front of the queue?', SHEET_LENGTHS);
    return { side, reviewer, headwords };
  }
  // MUSE pairs have no place to mark a proposal.
  if (format === 'muse') return { side };
  const proposals = await ask.pick('Contents', 'What should it hold?', [
    { label: 'Checked entries only', value: false },
    { label: 'Checked entries and proposals', detail: 'Proposals are marked as such. Many are wrong.', value: true },
  ]);
  return { side, proposals };
}

function summaryOf({ contents, leftOut, warnings }: ExportSummary): Choices<true> {
  // A line that only informs gives no answer, so choosing it brings the list back.
  const value = () => Promise.resolve(undefined);
  return [
    { label: '$(export) Export…', detail: contents, value: true },
    heading('Left out'),
    ...leftOut.map(({ count, reason, examples }) => ({
      label: `$(circle-slash) ${count.toLocaleString('en')} ${reason}`,
      detail: examples.map(describePair).join(' · '),
      value,
    })),
    ...warnings.map((warning) => ({ label: `$(warning) ${warning}`, value })),
  ];
}

function inOwnFolder(file: string, format: ExportFormat): string {
  const folder = `${basename(file, extname(file))}-${format}`;
  return basename(dirname(file)) === folder ? file : join(dirname(file), folder, basename(file));
}
