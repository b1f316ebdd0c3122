import type { Side } from '../../protocol/sides';
import { browse, browseForFolders, fileChoices, namesOf, PARALLEL_TEXT, TEXT, VECTORS, WORD_LISTS } from './files';
import type { Choice, Interview } from './interview';
import { askLanguage } from './language';
import { guessLanguage } from './language-names';

export const SIDE_NAMES = { source: 'Source', target: 'Target' };

const none = (label: string, description: string): Choice<string[]> => ({
  label: `$(dash) ${label}`,
  description,
  value: [],
});

/** Empty when the words are to come from the parallel text. */
export function askWords(ask: Interview, side: Side): Promise<string[]> {
  const which = side === 'source' ? 'first language, such as English' : 'second language, such as Yoruba';
  return ask.pick(`${SIDE_NAMES[side]} words`, `Word vectors, or text to learn them from, in the ${which}`, () =>
    fileChoices([VECTORS, TEXT], none('I have only parallel text', 'a Bible is enough to start')),
  );
}

export function askAnchors(ask: Interview, taken: string[]): Promise<string[]> {
  return ask.pick('Anchors', 'Optional: a list of known translations. A hundred pairs help greatly', async () => [
    none('No anchors', 'you can add them later'),
    ...(await fileChoices([{ ...WORD_LISTS, taken }])),
  ]);
}

export function askParallelText(ask: Interview, optional: boolean, taken: string[] = []): Promise<string[]> {
  const placeholder = `${optional ? 'Optional: t' : 'T'}ranslated sentences, such as a Bible in both languages`;
  return ask.pick('Parallel text', placeholder, async () => [
    ...(optional ? [none('No parallel text', 'you can add it later')] : []),
    ...(await fileChoices(
      [{ ...PARALLEL_TEXT, single: true, taken }],
      { label: '$(files) A file for each language…', description: 'line by line', value: () => eachLanguage(browse) },
      {
        label: '$(folder-opened) A folder for each language…',
        description: 'USFM books',
        value: () => eachLanguage(browseForFolders),
      },
    )),
  ]);
}

async function eachLanguage(choose: typeof browse): Promise<string[] | undefined> {
  const source = await choose({ title: 'Parallel text in the source language', canSelectMany: false });
  const target = source && (await choose({ title: 'Parallel text in the target language', canSelectMany: false }));
  return source && target && [...source, ...target];
}

export function askText(ask: Interview, topic: string, placeholder: string): Promise<string[]> {
  return ask.pick(topic, placeholder, () => fileChoices([TEXT]));
}

/** New files either join the present ones or take their place. */
export async function addOrReplace(ask: Interview, present: string[], chosen: string[]): Promise<string[]> {
  if (present.length === 0 || chosen.length === 0) return chosen;
  const both = [...new Set([...present, ...chosen])];
  return ask.pick('Add or replace', `The project already has ${namesOf(present)}`, [
    { label: '$(add) Add', description: namesOf(both), value: both },
    { label: '$(replace) Replace', description: namesOf(chosen), value: chosen },
  ]);
}

export async function askTextAndLanguage(ask: Interview): Promise<{ texts: string[]; language: string }> {
  const texts = await askText(ask, 'Text', 'Files or a folder of text in one language');
  return { texts, language: await askLanguage(ask, 'Language', guessLanguage(texts[0])) };
}
