import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../project/project';
import { AfaraError, inputError } from '../protocol/errors';
import { DEFAULT_OPTIONS, type AlignOptions, type ProjectSettings } from '../protocol/settings';
import { otherSide, SIDES } from '../protocol/sides';
import type { Task } from '../protocol/task';

export interface AlignFlags extends Partial<AlignOptions> {
  project: string;
  anchors?: string[];
  parallel?: string[];
  sourceLang?: string;
  targetLang?: string;
  json?: boolean;
}

const NO_SETTINGS: ProjectSettings = {
  languages: { source: 'und', target: 'und' },
  inputs: { source: [], target: [], anchors: [], parallel: [] },
  options: DEFAULT_OPTIONS,
};

/** With SOURCE and TARGET the command says all. Without them, it changes only what it names in an existing project. */
export async function settingsFor(
  source: string | undefined,
  target: string | undefined,
  flags: AlignFlags,
  task: Task,
): Promise<ProjectSettings> {
  if (source && !target)
    throw new AfaraError('usage', 'Give both SOURCE and TARGET. Repeat --anchors or --parallel for each of its files.');
  const { Project } = await import('../project/project');
  const project = existsSync(flags.project) ? await Project.open(flags.project) : undefined;
  const earlier = project?.settings;
  if (!source && !earlier && !flags.parallel) throw new AfaraError('usage', 'Give SOURCE and TARGET, or --parallel.');
  // The languages always stay, since they decide which words the verdicts are about.
  const { languages } = earlier ?? NO_SETTINGS;
  const { inputs, options } = (!source && earlier) || NO_SETTINGS;
  for (const input of ['anchors', 'parallel'] as const) {
    if (source && earlier?.inputs[input].length && !flags[input])
      task.warn(`The project's earlier --${input} files are dropped. To keep its inputs, leave out SOURCE and TARGET.`);
  }
  const paths = (given: string[] | undefined, otherwise: string[]): string[] =>
    given?.map((path) => resolve(path)) ?? otherwise;
  const optionNames = [...Object.keys(DEFAULT_OPTIONS), 'rounds'];
  const settings = {
    languages: { source: flags.sourceLang ?? languages.source, target: flags.targetLang ?? languages.target },
    inputs: {
      source: source ? [resolve(source)] : inputs.source,
      target: target ? [resolve(target)] : inputs.target,
      anchors: paths(flags.anchors, inputs.anchors),
      parallel: paths(flags.parallel, inputs.parallel),
    },
    options: {
      ...options,
      ...Object.fromEntries(Object.entries(flags).filter(([name]) => optionNames.includes(name))),
    },
  };
  if (project) await refuseTurning(project, settings);
  return settings;
}

/** Verdicts name their source word first, so a project that was turned round would hold each of them backwards. */
async function refuseTurning(project: Project, { languages, inputs }: ProjectSettings): Promise<void> {
  const earlier = project.settings;
  // Exchanging only the tags, or only the files of tagged languages, mends a slip.
  if (isDeepStrictEqual(inputs.source, earlier.inputs.source)) return;
  const turned = SIDES.every((side) =>
    earlier.languages.source === earlier.languages.target
      ? isDeepStrictEqual(inputs[side], earlier.inputs[otherSide(side)])
      : languages[side] === earlier.languages[otherSide(side)],
  );
  if (!turned) return;
  const { readLexicon } = await import('../project/lexicon');
  if ((await readLexicon(project)).history.reviewers.length === 0) return;
  throw inputError(
    { file: project.file },
    'Its verdicts have the two languages the other way round.',
    'Add --reverse to a command to start from the target language, or align under a new name.',
  );
}
