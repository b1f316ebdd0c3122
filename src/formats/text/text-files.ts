import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { inputError } from '../../protocol/errors';

const TEXT_NAME = /\.(txt|text|md|markdown|usfm|p?sfm|gz|xz)$/i;
/** Hidden files, the lock files of office programs, and the folders of a project. */
const NOT_TEXT = /^(\.|~\$)|\.(cache|verdicts)$/;

/** Each file itself, and the text files in and under each folder, in an order that is the same on every machine. */
export async function listTextFiles(paths: string[], leftOut?: (file: string) => void): Promise<string[]> {
  const files = new Set<string>();
  for (const path of paths) {
    const found = (await stat(path)).isDirectory() ? await filesUnder(path, leftOut) : [path];
    if (found.length === 0)
      throw inputError(
        { file: path },
        'This folder holds no text files.',
        'Afara reads .txt, .md, .usfm, .sfm, .gz and .xz.',
      );
    for (const file of found) files.add(file);
  }
  return [...files];
}

async function filesUnder(folder: string, leftOut?: (file: string) => void): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !NOT_TEXT.test(name));
  const files: string[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await filesUnder(path, leftOut));
    else if (TEXT_NAME.test(entry.name)) files.push([path]);
    else leftOut?.(path);
  }
  return files.flat();
}
