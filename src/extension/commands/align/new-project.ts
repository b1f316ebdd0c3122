import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { DEFAULT_OPTIONS, PROJECT_EXTENSION, type ProjectSettings } from '../../../protocol/settings';
import { bothSidesInTurn, type Sides } from '../../../protocol/sides';
import { askWhereToSave, workingFolder } from '../../prompts/files';
import { askAnchors, askParallelText, askWords, SIDE_NAMES } from '../../prompts/inputs';
import type { Interview } from '../../prompts/interview';
import { askLanguage } from '../../prompts/language';
import { guessLanguage } from '../../prompts/language-names';
import { askMethod } from '../../prompts/method';
import { setting } from '../../settings';

/** What no file name may hold on Windows, where a colleague may open the project. */
const UNPORTABLE = /[\\/:*?"<>|]/;

export async function askNewProject(ask: Interview): Promise<{ file: string; settings: ProjectSettings }> {
  const { source, target } = await bothSidesInTurn(async (side) => {
    const words = await askWords(ask, side);
    return { words, tag: await askLanguage(ask, `${SIDE_NAMES[side]} language`, guessLanguage(words[0] ?? '')) };
  });
  const words = [...source.words, ...target.words];
  const anchors = await askAnchors(ask, words);
  const parallel = await askParallelText(ask, source.words.length > 0 && target.words.length > 0, [
    ...words,
    ...anchors,
  ]);
  const settings: ProjectSettings = {
    languages: { source: source.tag, target: target.tag },
    inputs: { source: source.words, target: target.words, anchors, parallel },
    options: { ...DEFAULT_OPTIONS, maxWords: setting('maxWords') },
  };
  settings.options.method = await askMethod(ask, settings);
  return { file: await askFile(ask, settings.languages), settings };
}

async function askFile(ask: Interview, { source, target }: Sides<string>): Promise<string> {
  const suggested = source === 'und' || target === 'und' ? 'dictionary' : `${source}-${target}`;
  const withExtension = (name: string) => (name.endsWith(PROJECT_EXTENSION) ? name : name + PROJECT_EXTENSION);
  if (!vscode.workspace.workspaceFolders?.length)
    return withExtension(await askWhereToSave('Save the Project', withExtension(suggested)));

  const fileNamed = (name: string) => join(workingFolder(), withExtension(name));
  const name = await ask.text('Project name', {
    prompt: `The project is saved in ${workingFolder()}.`,
    value: suggested,
    validate(name) {
      if (!name || UNPORTABLE.test(name)) return 'Type a name without \\ / : * ? " < > or |.';
      return existsSync(fileNamed(name)) ? 'A project has this name already. Type another.' : undefined;
    },
  });
  return fileNamed(name);
}
