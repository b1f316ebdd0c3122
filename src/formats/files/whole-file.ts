import { readFile, stat } from 'node:fs/promises';
import { inputError } from '../../protocol/errors';

export const MAX_WHOLE_BYTES = 256 * 2 ** 20;

/** As many as a spreadsheet holds. */
const MAX_ROWS = 2 ** 20;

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

/** Counts before anything is parsed, since a short row takes a hundred times its size in memory. */
export function refuseManyRows(text: string, row: RegExp, file: string): void {
  const rows = text.matchAll(row);
  for (let count = 0; !rows.next().done; count++) {
    if (count === MAX_ROWS)
      throw inputError(
        { file },
        'A file of this kind may have about a million rows or entries.',
        'Check that this is the right file, or split it.',
      );
  }
}
