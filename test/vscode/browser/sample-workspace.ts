import { readdirSync, readFileSync } from 'node:fs';
import { scratch } from '../../support/files';

const inSample = (name: string) => readFileSync(`media/sample/${name}`);

export const ANCHORS = inSample('anchors.tsv')
  .toString()
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

/** A folder with the sample's real vectors and anchors, and `files`. */
export function sampleWorkspace(files: Record<string, string> = {}) {
  const sample = ['en.vec.gz', 'yo.vec.gz', 'anchors.tsv'].map((name) => [name, inSample(name)]);
  return scratch({ ...Object.fromEntries(sample), ...files });
}

/** Every log in a verdict folder, as one text. */
export function logsIn(folder: string) {
  return readdirSync(folder)
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('');
}
