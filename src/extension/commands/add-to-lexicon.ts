import { AfaraError } from '../../protocol/errors';
import { fromSide, otherSide } from '../../protocol/sides';
import { describePair } from '../../protocol/wording';
import { mention } from '../messages';
import { Interview, type Choice } from '../prompts/interview';
import { askSide } from '../prompts/side';
import { describeStatus } from '../reading/hover-text';
import { onProject } from './command';
import { likelySide, selectedText } from './selection';

const LONGEST_HEADWORD = 100;

export const addToLexicon = onProject(async (project, { reviewer }) => {
  const { review } = project;
  const word = selectedText().replace(/\s+/g, ' ');
  if (word.length > LONGEST_HEADWORD) throw new AfaraError('usage', 'Select one word or phrase, not a passage.');
  const [languages, likely] = await Promise.all([project.languages(), likelySide(project, word)]);

  const pair = await Interview.run('Add to Lexicon', async (ask) => {
    const side = await askSide(ask, `Which language is “${word}” in?`, languages, likely);
    const known = async (): Promise<Choice<string>[]> =>
      (await review.headword(side, word)).translations.map(({ word, status, confidence }) => ({
        label: word,
        description: describeStatus(status, confidence),
        value: word,
      }));
    const typed = async (text: string): Promise<Choice<string>[]> => [
      { label: text, description: 'as typed', alwaysShow: true, value: text },
      ...(await review.complete(otherSide(side), text))
        .filter((label) => label !== text)
        .map((label) => ({ label, alwaysShow: true, value: label })),
    ];
    const placeholder = `Choose or type its ${languages[otherSide(side)].name} translation`;
    return fromSide(side, word, await ask.pick(word, placeholder, known, typed));
  });
  await reviewer.sign((name) => review.record(name, [{ ...pair, ruling: 'add' }], 'editor'));
  mention(`Added ${describePair(pair)} to ${project.name}.`);
});
