import { counted } from '../../protocol/wording';
import { announce } from '../messages';
import { runWithProgress } from '../progress';
import { askWhereToSave, shortPath } from '../prompts/files';
import { askTextAndLanguage } from '../prompts/inputs';
import { Interview } from '../prompts/interview';
import { setting } from '../settings';
import { runCommand, type Command } from './command';

export const train: Command = async ({ projects }) => {
  const text = await Interview.run('Train Vectors', askTextAndLanguage);
  const out = await askWhereToSave('Save the Vectors', `${text.language === 'und' ? 'vectors' : text.language}.vec`);
  const request = { ...text, out, maxWords: setting('maxWords') };
  const { words, tokens, warnings } = await runWithProgress(projects.spareEngine, 'train', request);
  const message = `${shortPath(out)} holds ${counted(words, 'vector')}, from ${counted(tokens, 'word')} of text.`;
  announce(message, warnings, { 'Align Embeddings': runCommand('align') });
};
