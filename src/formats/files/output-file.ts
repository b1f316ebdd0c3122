import { randomBytes } from 'node:crypto';
import { mkdir, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { hasEnded } from './processes';

type Piece = string | Uint8Array;

/**
 * Writes a file whole or not at all, and makes the folders that lead to it.
 * Each piece of a stream costs a system call, so a piece should hold many lines.
 */
export async function writeOutput(
  path: string,
  content: Piece | Iterable<Piece> | AsyncIterable<Piece>,
): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe, such as /dev/null or /dev/stdout, is written to and never replaced.
  if (existing && !existing.isFile()) return writeFile(path, content);
  // Renaming over a link would replace the link instead of the file that it names.
  const destination = await realpath(path).catch(() => path);
  const [folder, prefix] = [dirname(destination), `.${basename(destination)}.`];
  const temporary = join(folder, `${prefix}${process.pid}-${randomBytes(4).toString('hex')}.tmp`);
  try {
    await mkdir(folder, { recursive: true });
    await removeLeftovers(folder, prefix).catch(() => undefined);
    await writeFile(temporary, content, { flush: true, mode: existing?.mode });
    await rename(temporary, destination);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    // The user knows the file by its final name.
    throw error instanceof Error && 'path' in error && error.path === temporary
      ? Object.assign(error, { path })
      : error;
  }
}

/** A job is cancelled by killing it, which leaves its half-written file to the next writer. */
async function removeLeftovers(folder: string, prefix: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const writer = name.startsWith(prefix) && Number(/^(\d+)-[\da-f]{8}\.tmp$/.exec(name.slice(prefix.length))?.[1]);
    if (writer && hasEnded(writer)) await rm(join(folder, name));
  }
}
