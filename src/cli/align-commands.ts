import { Option } from 'commander';
import { runJob } from '../engine/jobs';
import type { AlignmentSummary } from '../protocol/alignment';
import { ADVERSARIAL_PRESETS, DEFAULT_OPTIONS, METHODS, NORMALIZATIONS } from '../protocol/settings';
import { confidenceText, counted, describePair } from '../protocol/wording';
import { settingsFor, type AlignFlags } from './align-settings';
import { command, repeated, wholeNumber } from './options';
import { print, TerminalTask } from './output';
import { table } from './table';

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
    new Option('--normalize <how>', `how to scale the vectors (default: ${DEFAULT_OPTIONS.normalize})`).choices(
      NORMALIZATIONS,
    ),
  )
  .addOption(
    new Option('--preset <name>', `adversarial settings (default: ${DEFAULT_OPTIONS.preset})`).choices(
      ADVERSARIAL_PRESETS,
    ),
  )
  .option('--source-lang <tag>', 'the source language, such as en')
  .option('--target-lang <tag>', 'the target language, such as yo')
  .option('--max-words <n>', `words to load for each language (default: ${DEFAULT_OPTIONS.maxWords})`, wholeNumber(1))
  .option('--seed <n>', `fixes every random choice (default: ${DEFAULT_OPTIONS.seed})`, wholeNumber(0))
  .option('--spelling', 'count spelling as evidence (the default)')
  .option('--no-spelling', 'leave spelling out of the evidence')
  .action(async (source: string | undefined, target: string | undefined, flags: AlignFlags) => {
    const task = new TerminalTask();
    const settings = await settingsFor(source, target, flags, task);
    report(flags, await runJob('align', { project: flags.project, settings }, task), task);
  });

const refine = command('refine <project>', 'take the verdicts into the alignment').action(
  async (project: string, flags: { json?: boolean }) => {
    const task = new TerminalTask();
    report(flags, await runJob('refine', { project }, task), task);
  },
);

const demo = command('demo [folder]', 'align the built-in English–Yoruba sample').action(
  async (folder: string | undefined, flags: { json?: boolean }) => {
    const { summary, ...sample } = await runJob('demo', { folder: folder ?? 'afara-sample' }, new TerminalTask());
    print(flags, { ...summary, ...sample }, ({ project, text, proposals }) =>
      [
        describe(summary),
        table([
          ['English', 'Yoruba', 'Confidence'],
          ...proposals.map((pair) => [pair.source, pair.target, confidenceText(pair.confidence)]),
        ]),
        `These are proposals. The sample's anchors are machine-made and easy, so expect less of rarer words.\nTo review them, open ${project} in VS Code with Afara installed.\nTo try hovers, open ${text}.`,
      ].join('\n\n'),
    );
  },
);

export const alignCommands = [demo, align, refine];

function report(flags: { json?: boolean }, summary: AlignmentSummary, { warnings }: TerminalTask): void {
  print(flags, { ...summary, warnings: [...new Set([...summary.warnings, ...warnings])] }, describe);
  if (summary.health !== 'failed') return;
  if (flags.json) process.stderr.write(`afara: The alignment failed. ${summary.reason} ${summary.nextStep}\n`);
  process.exitCode = 1;
}

function describe({ health, reason, nextStep, words, anchors, estimate, changes, misfits }: AlignmentSummary): string {
  const rows = [
    ['Words', `${counted(words.source, 'source word')}, ${counted(words.target, 'target word')}`],
    ['Anchors', `${counted(anchors.used, 'pair')} used, ${anchors.skipped} skipped for lack of a vector`],
  ];
  if (estimate) {
    const [low, high] = estimate.interval.map(Math.round);
    rows.push([
      'Estimate',
      `${low}% to ${high}% of first proposals right, for words like the ${estimate.words} that were kept aside`,
    ]);
  }
  if (changes?.compared)
    rows.push([
      'Changed',
      `${changes.changed} of ${counted(changes.compared, 'first proposal')}, in the last refinement`,
    ]);
  if (misfits.length > 0) rows.push(['Look again at', misfits.map(describePair).join(', ')]);
  return `Health: ${health}. ${reason}\n${nextStep}\n\n${table(rows)}`;
}
