import { DEFAULT_MINING } from '../../protocol/parallel';
import { bothSidesInTurn } from '../../protocol/sides';
import { counted } from '../../protocol/wording';
import { announce, openAction } from '../messages';
import { runWithProgress } from '../progress';
import { askWhereToSave, shortPath } from '../prompts/files';
import { askText } from '../prompts/inputs';
import { Interview } from '../prompts/interview';
import { onProject, runCommand } from './command';

export const mine = onProject(async (project) => {
  const languages = await project.languages();
  const answers = await Interview.run('Mine Sentence Pairs', async (ask) => ({
    texts: await bothSidesInTurn((side) =>
      askText(ask, `${languages[side].name} text`, 'Text that may hold translated sentences'),
    ),
    ...(await askLengths(ask)),
  }));
  const out = await askWhereToSave('Save the Sentence Pairs', 'mined.tsv', project.folder);
  const request = { ...answers, project: project.file, out };
  const { pairs, warnings } = await runWithProgress(project, 'mine', request);
  announce(`${shortPath(out)} holds ${counted(pairs, 'sentence pair')}, best first.`, warnings, {
    ...openAction(out),
    'Add as Parallel Text…': runCommand('align', project.uri),
  });
});

async function askLengths(ask: Interview): Promise<{ minLength: number; maxLength: number }> {
  const numbersIn = (text: string) => text.match(/\d+/g)?.map(Number) ?? [];
  const range = await ask.text('Sentence length', {
    prompt: 'Only sentences of this many characters are paired.',
    value: `${DEFAULT_MINING.minLength} to ${DEFAULT_MINING.maxLength}`,
    validate(text) {
      const numbers = numbersIn(text);
      return numbers.length === 2 && numbers[0] <= numbers[1] ? undefined : 'Type two numbers, the smaller first.';
    },
  });
  const [minLength, maxLength] = numbersIn(range);
  return { minLength, maxLength };
}
