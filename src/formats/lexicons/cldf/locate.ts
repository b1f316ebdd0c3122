import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** The metadata file, if `path` is the folder of a dataset. Programs name it `cldf-metadata.json`, or after its module. */
export async function metadataIn(path: string): Promise<string | undefined> {
  const names = await readdir(path).catch(() => []);
  const found = names.find((name) => /^(cldf|dictionary)-metadata\.json$/i.test(name));
  return found && join(path, found);
}
