import { bothSidesInTurn } from '../../protocol/sides';
import { announce, counted, openAction } from '../messages';
import { runWithProgress } from '../progress';
import { askWhereToSave, shortPath } from '../prompts/files';
import { askText } from '../prompts/inputs';
import { Interview } from '../prompts/interview';
import { onProject, runCommand } from './command';

export const mine = onProject(async (project) => {
  const languages = await project.languages();
  const texts = await Interview.run('Mine Sentence Pairs', (ask) =>
    bothSidesInTurn((side) => askText(ask, `${languages[side].name} text`, 'Text that may hold translated sentences')),
  );
  const out = await askWhereToSave('Save the Sentence Pairs', 'mined.tsv', project.folder);
  const request = { project: project.file, texts, out };
  const { pairs, warnings } = await runWithProgress('Mining sentence pairs', project, 'mine', request);
  announce(`${shortPath(out)} holds ${counted(pairs, 'sentence pair')}, best first.`, warnings, {
    ...openAction(out),
    'Add as Parallel Text…': runCommand('align', project.uri),
  });
});
