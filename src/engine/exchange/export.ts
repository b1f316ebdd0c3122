import { extname, resolve } from 'node:path';
import { Project } from '../../project/project';
import { AfaraError } from '../../protocol/errors';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions } from '../../protocol/exchange';
import { listingWarnings, type Task } from '../../protocol/task';
import type { Job } from '../jobs';
import { guardExport } from './overwrite-guard';
import type { PreparedExport } from './prepared-export';

const OTHER_EXTENSIONS: Partial<Record<string, ExportFormat>> = { '.db': 'sfm', '.mdf': 'sfm', '.htm': 'html' };

export const previewExport: Job<'previewExport'> = async (request, outer) => {
  const task = listingWarnings(outer);
  const prepared = await prepare(await Project.open(request.project), request.format, request, task);
  return { ...prepared.summary(), warnings: task.warnings };
};

export const exportFile: Job<'exportFile'> = async (request, outer) => {
  const task = listingWarnings(outer);
  const project = await Project.open(request.project);
  const file = resolve(request.file);
  await guardExport(file, project);
  const prepared = await prepare(project, request.format ?? formatOf(file), request, task);
  const files = prepared.filesFor(file);
  for (const each of files) if (each !== file) await guardExport(each, project);
  if (!request.dryRun) await prepared.write(file);
  return { ...prepared.summary(), files, warnings: task.warnings };
};

function formatOf(file: string): ExportFormat {
  const wanted = extname(file).toLowerCase();
  const format = EXPORT_FORMATS.find(({ extension }) => extension === wanted)?.id ?? OTHER_EXTENSIONS[wanted];
  if (format) return format;
  const extensions = [...new Set(EXPORT_FORMATS.map(({ extension }) => extension))].join(', ');
  throw new AfaraError(
    'usage',
    `${file}: The name does not tell the format. End it in one of ${extensions}, or give --format.`,
  );
}

async function prepare(
  project: Project,
  format: ExportFormat,
  options: ExportOptions,
  task: Task,
): Promise<PreparedExport> {
  if (format === 'vec' || format === 'npy') return (await import('./space-export')).prepareSpace(project, format, task);
  if (format === 'review') return (await import('./review-export')).prepareReviewSheet(project, options, task);
  return (await import('./dictionary-export')).prepareDictionary(project, format, options, task);
}
