import type { Symmetrization } from '../../protocol/parallel';
import { counted } from '../../protocol/wording';
import { announce, openAction } from '../messages';
import { runWithProgress } from '../progress';
import { choicesOf } from '../prompts/choices';
import { askWhereToSave, shortPath } from '../prompts/files';
import { askParallelText } from '../prompts/inputs';
import { Interview } from '../prompts/interview';
import { projectChoice, type Command } from './command';

const SYMMETRIZATIONS: Record<Symmetrization, { label: string; detail: string }> = {
  agreement: { label: 'Agreement', detail: 'Links that are likely in both directions. Recommended.' },
  intersection: { label: 'Intersection', detail: 'Fewer links, and surer ones.' },
  union: { label: 'Union', detail: 'Every link of either direction.' },
  'grow-diag-final-and': { label: 'Grow-diag-final-and', detail: 'The usual choice for phrase tables.' },
  'one-to-one': { label: 'One to one', detail: 'At most one link for each word.' },
};

export const link: Command = async ({ projects }) => {
  const known = await projects.all();
  const request = await Interview.run('Link Words', async (ask) => ({
    parallel: await askParallelText(ask, false),
    tokenized: await ask.pick('Words', 'What is a word in this text?', [
      { label: 'Find the words', detail: 'They are saved beside the links, which count them from 0.', value: false },
      { label: 'Already tokenised', detail: 'Whatever stands between spaces.', value: true },
    ]),
    symmetrization: await ask.pick('Links', 'Which links should be kept?', choicesOf(SYMMETRIZATIONS)),
    ...(known.length > 0 &&
      (await ask.pick<{ project?: string }>('Clues', "Use a project's languages, verdicts and vectors as clues?", [
        ...known.map((project) => ({ ...projectChoice(project), value: { project: project.file } })),
        { label: '$(dash) No project', value: {} },
      ]))),
  }));
  const out = await askWhereToSave('Save the Links', 'links.txt');
  const tokens = request.tokenized ? undefined : `${out}.tokens`;
  const made = await runWithProgress(projects.spareEngine, 'link', { ...request, out, tokens });
  const skipped = made.skipped > 0 ? ` Skipped: ${counted(made.skipped, 'pair')}.` : '';
  const message = `${shortPath(out)} holds ${counted(made.links, 'link')} in ${counted(made.pairs, 'sentence pair')}.`;
  announce(message + skipped, made.warnings, openAction(out));
};
