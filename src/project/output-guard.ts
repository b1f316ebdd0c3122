import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { inputError } from '../protocol/errors';
import type { Project } from './project';

/** Any project's own files, not only those of the project at hand. */
const PROJECT_PART = /\.afara$|\.verdicts([\\/]|$)/i;

/** Refuses an output path that would overwrite an input, a log or a project, under any name that leads there. */
export async function guardOutput(output: string, inputs: string[], project?: Project): Promise<void> {
  const target = await realLocation(output);
  const { source = [], target: targets = [], anchors = [], parallel = [] } = project?.settings.inputs ?? {};
  const kept = [...inputs, ...source, ...targets, ...anchors, ...parallel, ...(project ? [project.cache.folder] : [])];
  const locations = await Promise.all(kept.map(realLocation));
  if (PROJECT_PART.test(target) || locations.some((location) => (target + sep).startsWith(location + sep))) {
    throw inputError(
      { file: output },
      'Writing here would change an input or a project.',
      'Choose another name or folder.',
    );
  }
}

/** With links followed as far as the path exists. */
async function realLocation(path: string): Promise<string> {
  const absolute = resolve(path);
  const parent = dirname(absolute);
  return realpath(absolute).catch(async () =>
    parent === absolute ? absolute : join(await realLocation(parent), basename(absolute)),
  );
}
