import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { guardOutput } from '../../project/output-guard';
import type { Project } from '../../project/project';
import { inputError } from '../../protocol/errors';
import { silentTask } from '../../protocol/task';

const IMPORTED = 'imported-files';
/** A review sheet is far smaller, so a larger file is not read to see whether it is one. */
const MAX_REVIEW_SHEET_BYTES = 2 ** 20;

interface ImportedFile {
  size: number;
  hash: string;
}

/** An imported dictionary holds much that its entries here do not, so an export must not take its place. */
export async function rememberImport(project: Project, file: string): Promise<void> {
  const stats = await stat(file);
  if (!stats.isFile()) return;
  const [earlier, hash] = [await importedFiles(project), await hashOf(file)];
  if (!earlier.some((each) => each.hash === hash))
    await project.cache.write(IMPORTED, '', [...earlier, { size: stats.size, hash }]);
}

/** Refuses to overwrite a project's own files, a file that was imported, or a colleague's work on a review sheet. */
export async function guardExport(file: string, project: Project): Promise<void> {
  await guardOutput(file, [], project);
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) return;
  const refuse = (cause: string): Error => inputError({ file }, cause, 'Choose another name or folder.');
  for (const { size, hash } of await importedFiles(project))
    if (size === stats.size && hash === (await hashOf(file)))
      throw refuse('This file was imported, so it is an input.');
  if (stats.size < MAX_REVIEW_SHEET_BYTES && /\.(xlsx|csv|tsv)$/i.test(file) && (await holdsVerdicts(file, project)))
    throw refuse('This review sheet has been filled in.');
}

async function importedFiles({ cache }: Project): Promise<ImportedFile[]> {
  return (await cache.read<ImportedFile[]>(IMPORTED))?.value ?? [];
}

async function hashOf(file: string): Promise<string> {
  return createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
}

async function holdsVerdicts(file: string, { languages }: Project): Promise<boolean> {
  const { readWordList } = await import('../../formats/lexicons/word-list');
  const list = await readWordList(file, { languages }, silentTask).catch(() => undefined);
  return list?.review !== undefined && list.review.verdicts.length + list.unusable.length > 0;
}
