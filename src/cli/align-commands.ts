import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { runJob } from '../engine/jobs';
import type { AlignmentSummary } from '../protocol/alignment';
import { AfaraError } from '../protocol/errors';
import {
  ADVERSARIAL_PRESETS,
  DEFAULT_OPTIONS,
  METHODS,
  NORMALIZATIONS,
  type AlignOptions,
  type ProjectSettings,
} from '../protocol/settings';
import { describePair, percentage } from '../protocol/wording';
import { command, repeated, wholeNumber } from './options';
import { print, TerminalTask } from './output';
import { table } from './table';

interface AlignFlags extends Partial<AlignOptions> {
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

const align = command(
  'align [source] [target]',
  'align two languages: vector files, or text files or folders to train from',
)
  .requiredOption('--project <file>', 'the .afara file to make or update; its verdicts are kept')
  .option('--anchors <file>', 'a word list that guides the mapping (may be repeated)', repeated)
  .option('--parallel <file>', 'translated sentences (may be repeated)', repeated)
  .addOption(new Option('--method <name>', `how to align (default: ${DEFAULT_OPTIONS.method})`).choices(METHODS))
  .option('--rounds <n>', 'rounds of refinement; 0 keeps the first mapping', wholeNumber(0))
  .addOption(
    new Option('--normalize <how>', `of the vectors (default: ${DEFAULT_OPTIONS.normalize})`).choices(NORMALIZATIONS),
  )
  .addOption(
    new Option('--preset <name>', `adversarial settings (default: ${DEFAULT_OPTIONS.preset})`).choices(
      ADVERSARIAL_PRESETS,
    ),
  )
  .option('--source-lang <tag>', 'such as en')
  .option('--target-lang <tag>', 'such as yo')
  .option('--max-words <n>', `for each language (default: ${DEFAULT_OPTIONS.maxWords})`, wholeNumber(1))
  .option('--seed <n>', `fixes every random choice (default: ${DEFAULT_OPTIONS.seed})`, wholeNumber(0))
  .option('--spelling', 'count spelling as evidence (the default)')
  .option('--no-spelling', 'leave spelling out of the evidence')
  .action(async (source: string | undefined, target: string | undefined, flags: AlignFlags) => {
    const settings = await settingsFor(source, target, flags);
    report(flags, await runJob('align', { project: resolve(flags.project), settings }, new TerminalTask()));
  });

const refine = command('refine <project>', 'take the verdicts into the alignment').action(
  async (project: string, flags: { json?: boolean }) =>
    report(flags, await runJob('refine', { project }, new TerminalTask())),
);

const demo = command('demo [folder]', 'align the built-in English–Yoruba sample').action(
  async (folder: string | undefined, flags: { json?: boolean }) => {
    const { summary, ...sample } = await runJob('demo', { folder: folder ?? 'afara-sample' }, new TerminalTask());
    print(flags, { ...summary, ...sample }, ({ project, text, proposals }) =>
      [
        describe(summary),
        table([
          ['English', 'Yoruba', 'Confidence'],
          ...proposals.map((pair) => [pair.source, pair.target, percentage(pair.confidence)]),
        ]),
        `These are proposals. To review them, open ${project} in VS Code with Afara installed.\nTo try hovers, open ${text}.`,
      ].join('\n\n'),
    );
  },
);

export const alignCommands = [demo, align, refine];

/** With SOURCE and TARGET the command says all. Without them, it changes only what it names in an existing project. */
async function settingsFor(
  source: string | undefined,
  target: string | undefined,
  flags: AlignFlags,
): Promise<ProjectSettings> {
  if (source && !target) throw new AfaraError('usage', 'Give both SOURCE and TARGET.');
  const { Project } = await import('../project/project');
  const earlier = existsSync(flags.project) ? (await Project.open(flags.project)).settings : undefined;
  if (!source && !earlier && !flags.parallel) throw new AfaraError('usage', 'Give SOURCE and TARGET, or --parallel.');
  // The languages always stay, since they decide which words the verdicts are about.
  const { languages } = earlier ?? NO_SETTINGS;
  const { inputs, options } = (!source && earlier) || NO_SETTINGS;
  const paths = (given: string[] | undefined, otherwise: string[]): string[] =>
    given?.map((path) => resolve(path)) ?? otherwise;
  const optionNames = [...Object.keys(DEFAULT_OPTIONS), 'rounds'];
  return {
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
}

function report(flags: { json?: boolean }, summary: AlignmentSummary): void {
  print(flags, summary, describe);
  if (summary.health !== 'failed') return;
  if (flags.json) process.stderr.write(`afara: The alignment failed. ${summary.reason} ${summary.nextStep}\n`);
  process.exitCode = 1;
}

function describe({ health, reason, nextStep, words, anchors, estimate, changes, misfits }: AlignmentSummary): string {
  const lines = [
    `Health: ${health}. ${reason} ${nextStep}`,
    `Words: ${words.source} and ${words.target}. Anchors: ${anchors.used} used, ${anchors.skipped} skipped for lack of a vector.`,
  ];
  if (estimate) {
    const [low, high] = estimate.interval.map(Math.round);
    lines.push(
      `The first proposal is right for ${Math.round(estimate.p1)}% (${low} to ${high}) of ${estimate.words} held-out anchor words.`,
    );
  }
  if (changes)
    lines.push(`The first proposal changed for ${changes.changed} of ${changes.compared} frequent headwords.`);
  if (misfits.length > 0) lines.push(`Worth a second look: ${misfits.map(describePair).join(', ')}.`);
  return lines.join('\n');
}
