import { readFile, stat } from 'node:fs/promises';
import { inputError } from '../../protocol/errors';

export const MAX_WHOLE_BYTES = 256 * 2 ** 20;

/** For formats that are parsed in one piece. A vector file that was named by mistake is refused before it is read. */
export async function readLimited(file: string, maxBytes = MAX_WHOLE_BYTES): Promise<Buffer> {
  const stats = await stat(file);
  if (stats.isDirectory()) throw inputError({ file }, 'This is a folder.', 'Choose a file.');
  if (stats.size > maxBytes) {
    throw inputError(
      { file },
      `A file of this kind may take at most ${maxBytes / 2 ** 20} MB.`,
      'Check that this is the right file, or split it.',
    );
  }
  return readFile(file);
}
