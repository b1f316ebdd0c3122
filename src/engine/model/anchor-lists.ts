import { readWordList } from '../../formats/lexicons/word-list';
import { keyOf } from '../../project/cache';
import { fingerprint } from '../../project/fingerprint';
import type { Project } from '../../project/project';
import type { WordVectors } from '../../project/vector-cache';
import { nameOf } from '../../project/verdict-index';
import { inputError } from '../../protocol/errors';
import { bothSides, SIDES, type Pair, type Sides } from '../../protocol/sides';
import { keepingWarnings, type Task } from '../../protocol/task';

/** The distinct pairs of the project's anchor files, as keys. They are cached, so the files may be gone. */
export async function loadAnchorList(project: Project, vectors: Sides<WordVectors>, task: Task): Promise<Pair[]> {
  const files = project.settings.inputs.anchors;
  const key = keyOf(await fingerprint(project, files), vectors.source.key, vectors.target.key);
  const { pairs, warnings } = await project.cache.remember('anchors', key, async () => {
    const warnings: string[] = [];
    const pairs: Pair[][] = [];
    for (const file of files) pairs.push(await readAnchors(file, project, vectors, keepingWarnings(task, warnings)));
    return { pairs: distinctPairs(pairs.flat()), warnings };
  });
  for (const warning of warnings) task.warn(warning);
  return pairs;
}

export function distinctPairs(pairs: Pair[]): Pair[] {
  return [...new Map(pairs.map((pair) => [nameOf(pair), pair])).values()];
}

async function readAnchors(
  file: string,
  { languages }: Project,
  vectors: Sides<WordVectors>,
  task: Task,
): Promise<Pair[]> {
  const vocabularies = bothSides((side) => vectors[side].vocabulary);
  const list = await readWordList(file, { languages, vocabularies }, task);
  const pairs = list.pairs.map((pair) => bothSides((side) => languages[side].key(pair[side])));
  if (!pairs.some((pair) => SIDES.every((side) => vocabularies[side].rowOfKey(pair[side]) !== undefined))) {
    const first = list.pairs.at(0);
    const example = first ? `, such as "${first.source}" and "${first.target}"` : '';
    throw inputError(
      { file, line: first?.line },
      `No pair of this list is in the vocabularies${example}.`,
      'Check that the list and the vectors are of the same two languages, or load more words.',
    );
  }
  return pairs;
}
