import { Language } from '../../text/language';
import { heading, type Choice, type Interview } from './interview';
import { canonicalTag, languageNames } from './language-names';

const choiceOf = (tag: string, label = new Language(tag).info.name): Choice<string> => ({
  label,
  description: tag,
  value: tag,
});

/** By name or by tag. `likely` comes first, so that Enter takes it. */
export function askLanguage(ask: Interview, topic: string, likely?: string): Promise<string> {
  const others = [...languageNames()].filter(([tag]) => tag !== likely).map(([tag, name]) => choiceOf(tag, name));
  return ask.pick(
    topic,
    "Type the language's name, or its code if it is not listed",
    [
      ...(likely && likely !== 'und' ? [heading('Suggested'), choiceOf(likely)] : []),
      { label: 'Not sure', description: 'Use no spelling rules', value: 'und' },
      heading('All languages'),
      ...others.sort((a, b) => a.label.localeCompare(b.label, 'en')),
    ],
    (text) => {
      const tag = canonicalTag(text);
      return tag && !languageNames().has(tag) ? [{ label: `Use the code ${tag}`, alwaysShow: true, value: tag }] : [];
    },
  );
}
