import { keyOf } from '../../project/cache';
import { fingerprint } from '../../project/fingerprint';
import type { Lexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { vectorKey } from '../../project/vector-cache';
import { bothSidesInTurn } from '../../protocol/sides';
import { rulingsOf } from './guidance';

/** Names the inputs and options, which fix the base alignment. */
export async function baseRevision(project: Project): Promise<string> {
  const { inputs, options } = project.settings;
  return keyOf(
    await bothSidesInTurn((side) => vectorKey(project, side)),
    await fingerprint(project, inputs.anchors),
    await fingerprint(project, inputs.parallel),
    Object.entries(options)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );
}

/** Names those and the verdicts that stand, in whatever order they came. */
export async function currentRevision(project: Project, lexicon: Lexicon): Promise<string> {
  return keyOf(await baseRevision(project), rulingsOf(lexicon));
}
