import { basename } from 'node:path';
import { inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { isVectorFile } from '../vectors/detect';
import { listTextFiles } from './text-files';
import { readTextLines, type TextLine } from './text-lines';

/** Text to train on or to audit, as written, and what to call it. Refuses vector files, whose numbers would pass for words. */
export function readCorpusText(paths: string[], task: Task): { name: string; lines: AsyncIterable<TextLine[]> } {
  async function* lines(): AsyncGenerator<TextLine[]> {
    const leftOut: string[] = [];
    const files = await listTextFiles(paths, (file) => leftOut.push(file));
    if (leftOut.length > 0) {
      const others = leftOut.length > 1 ? `, with ${leftOut.length - 1} more,` : '';
      task.warn(
        `${leftOut[0]}${others} was left out: its name is not that of a text file. To use it, save it as .txt.`,
      );
    }
    for (const file of files) {
      if (await isVectorFile(file))
        throw inputError(
          { file },
          'This is a vector file, not running text.',
          'Give one vector file by itself, or only text.',
        );
    }
    yield* readTextLines(files, task);
  }
  const name = paths.length === 1 ? basename(paths[0]) : `${basename(paths[0])} and ${paths.length - 1} more`;
  return { name, lines: lines() };
}
