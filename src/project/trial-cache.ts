import { existsSync } from 'node:fs';
import { access, rm, rmdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SIDES } from '../protocol/sides';
import type { Project } from './project';
import { VectorStore } from './vectors/store';

/** Runs work that may make a project's cache. If it fails before any vectors are stored, it leaves no trace. */
export async function withTrialCache<Result>(project: Project, work: () => Promise<Result>): Promise<Result> {
  const [cache, ...parents] = missingFolders(project.cache.folder);
  if (!cache) return work();
  // No cache can stand in for an input, so a mistyped path is found before anything is read.
  for (const path of Object.values<string[]>({ ...project.settings.inputs }).flat()) await access(path);
  try {
    return await work();
  } catch (error) {
    const stored = await Promise.all(SIDES.map((side) => new VectorStore(project, side).open()));
    if (!stored.some(Boolean)) await remove(cache, parents).catch(() => undefined);
    throw error;
  }
}

/** The folder and those above it, as far as they do not exist. */
function missingFolders(folder: string): string[] {
  return existsSync(folder) || dirname(folder) === folder ? [] : [folder, ...missingFolders(dirname(folder))];
}

async function remove(cache: string, parents: string[]): Promise<void> {
  await rm(cache, { recursive: true });
  for (const parent of parents) await rmdir(parent);
}
