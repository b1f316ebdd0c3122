import { counted } from '../../protocol/wording';
import { announce, openAction } from '../messages';
import { runWithProgress } from '../progress';
import { askWhereToSave, fileChoices, shortPath, TEXT } from '../prompts/files';
import { Interview } from '../prompts/interview';
import { askSide } from '../prompts/side';
import { onProject } from './command';

export const translateFile = onProject(async (project) => {
  const languages = await project.languages();
  const text = await Interview.run('Translate File Word by Word', async (ask) => {
    const kinds = [{ ...TEXT, folders: false, single: true }];
    const [file] = await ask.pick('Text', 'A file with a sentence on each line', () => fileChoices(kinds));
    return { file, side: await askSide(ask, 'Which language is it in?', languages) };
  });
  const out = await askWhereToSave('Save the Parallel Text', 'word-by-word.tsv', project.folder);
  const request = { ...text, project: project.file, out };
  const { sentences, coverage } = await runWithProgress(project, 'glossFile', request);
  const written = `${shortPath(out)} holds ${counted(sentences, 'sentence pair')}`;
  announce(`${written}, with ${Math.round(coverage)}% of the words translated.`, [], openAction(out));
});
