import { mention } from '../messages';
import { changeSetting, setting } from '../settings';
import type { Command } from './command';

export const toggleInlineGlosses: Command = async () => {
  await changeSetting('inlineGlosses', !setting('inlineGlosses'));
  mention(`Inline glosses are ${setting('inlineGlosses') ? 'on' : 'off'}.`);
};
