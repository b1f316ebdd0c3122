import { stat } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import { readPlain } from '../formats/files/unpack';
import { listTextFiles } from '../formats/text/text-files';
import { keyOf } from './cache';
import type { Project } from './project';

/**
 * Names the content of files and folders, wherever they are. A file is read again only when its size or times change, and
 * a path that is gone keeps the name that it last had.
 */
export async function fingerprint(project: Project, paths: string[]): Promise<string> {
  return keyOf(await Promise.all(paths.map((path) => fingerprintOf(project, path))));
}

/** Changes whenever a file is written or replaced. */
export async function stampOf(file: string): Promise<string> {
  const { size, mtimeMs, ctimeMs } = await stat(file);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

/** A checksum of each chunk of a file. */
export async function checksumsOf(file: string): Promise<number[]> {
  const checksums = [];
  for await (const chunk of readPlain(file)) checksums.push(crc32(chunk));
  return checksums;
}

async function fingerprintOf({ cache, file: projectFile }: Project, path: string): Promise<string> {
  const name = `input-${keyOf(portable(dirname(projectFile), path))}`;
  const known = await cache.read<string>(name);
  let files: string[];
  try {
    files = await listTextFiles([path]);
  } catch (error) {
    if (known && (error as NodeJS.ErrnoException).code === 'ENOENT') return known.value;
    throw error;
  }
  const names = files.map((file) => portable(path, file));
  const stamp = keyOf(names, await Promise.all(files.map(stampOf)));
  if (known?.key === stamp) return known.value;
  const checksums = [];
  for (const file of files) checksums.push(await checksumsOf(file));
  const value = keyOf(names, checksums);
  // Only time is lost if this cannot be saved, so a project in a read-only folder still opens.
  await cache.write(name, stamp, value).catch(() => undefined);
  return value;
}

function portable(from: string, path: string): string {
  return relative(from, path).replaceAll(sep, '/').normalize();
}
