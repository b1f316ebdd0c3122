import { InvalidArgumentError, Option, type Command } from 'commander';
import { runJob } from '../engine/jobs';
import { AfaraError } from '../protocol/errors';
import {
  EXPORT_FORMATS,
  type Columns,
  type ExportFormat,
  type ExportOptions,
  type ExportSummary,
  type ImportSummary,
  type ReadingChoices,
  type RowProblem,
} from '../protocol/exchange';
import { SIDES } from '../protocol/sides';
import { describePair } from '../protocol/wording';
import { command, probability, reviewerOption, wholeNumber } from './options';
import { print, TerminalTask } from './output';
import { table } from './table';

const ROWS_SHOWN = 20;
const CHARACTERS_SHOWN = 80;

interface Flags {
  json?: boolean;
  dryRun?: boolean;
}

const sideOption = (description: string): Option => new Option('--side <side>', description).choices(SIDES);

const importCommand = command(
  'import <project> <file>',
  'add a word list or dictionary as checked, or merge a review sheet or log',
)
  .addOption(reviewerOption())
  .option('--columns <source,target>', "the columns of a table's two languages, such as 2,1", columnPair)
  .option('--sheet <name>', 'the sheet of a workbook (default: the longest)')
  .addOption(sideOption("the language of a dictionary's headwords (default: as the file shows)"))
  .option('--dry-run', 'say what would be imported, and change nothing')
  .action(
    async (project: string, file: string, flags: Flags & ReadingChoices & { reviewer: string }, self: Command) => {
      const colleague = self.getOptionValueSource('reviewer') === 'cli' ? flags.reviewer : undefined;
      const request = { ...flags, project, file, colleague };
      const summary = await runJob(flags.dryRun ? 'previewImport' : 'importFile', request, new TerminalTask());
      print(flags, summary, () => describeImport(summary, flags));
    },
  );

const exportCommand = command(
  'export <project> <out>',
  'write the checked entries, a review sheet, aligned vectors or the mapping',
)
  .addOption(
    new Option('--format <name>', 'what to write (default: by the extension of <out>)').choices(
      EXPORT_FORMATS.map(({ id }) => id),
    ),
  )
  .addOption(sideOption('the language of the headwords'))
  .option('--proposals', 'add proposals for undecided headwords, marked as such')
  .option('--top <n>', 'proposals for each headword (default: 1, or 3 in a review sheet)', wholeNumber(1))
  .option('--headwords <n>', 'how many get proposals (default: all, or 200 in a review sheet)', wholeNumber(1))
  .option('--min-confidence <p>', 'leave out proposals below this confidence, from 0 to 1', probability)
  .option('--reviewer <name>', 'the colleague that a review sheet is for')
  .option('--dry-run', 'say what would be written and left out, and write nothing')
  .action(async (project: string, file: string, flags: Flags & Partial<ExportOptions> & { format?: ExportFormat }) => {
    const limitsProposals = (flags.top ?? flags.headwords ?? flags.minConfidence) !== undefined;
    if (limitsProposals && !flags.proposals && flags.format !== 'review')
      throw new AfaraError('usage', '--top, --headwords and --min-confidence need --proposals or --format review.');
    const result = await runJob('exportFile', { ...flags, project, file }, new TerminalTask());
    print(flags, result, () => describeExport(result, flags));
  });

export const exchangeCommands = [importCommand, exportCommand];

function columnPair(text: string): Columns {
  const [source, target] = /^[1-9]\d*,[1-9]\d*$/.test(text) ? text.split(',').map(Number) : [];
  if (source === target) throw new InvalidArgumentError('Give two different column numbers, such as 2,1.');
  return { source: source - 1, target: target - 1 };
}

function describeImport(summary: ImportSummary, { dryRun }: Flags): string {
  const { format, entries, pairs, added, known, anchors, reviewer, table: preview } = summary;
  const unit = format === 'log' ? 'Records' : preview ? 'Rows' : 'Entries';
  const counts = [
    [`${unit} read`, entries],
    ['Pairs', pairs],
    ...(anchors === undefined ? [] : [['Usable as anchors', anchors]]),
    [dryRun ? 'Verdicts to add' : 'Verdicts added', added],
    ['Already in the project', known],
    ...(reviewer ? [['Reviewer', reviewer]] : []),
    ...(preview
      ? SIDES.map((side) => [`Column of the ${side}`, clipped(preview.headings[preview.columns[side]] ?? 'none')])
      : []),
  ];
  return [
    table(counts),
    ...(dryRun && preview ? [table([preview.headings, ...preview.sample].map((row) => row.map(clipped)))] : []),
    ...describeRows('Against an earlier verdict', summary.conflicts),
    ...describeRows('Without a pair', summary.unusable),
    ...describeRows('Entries, but not anchors', summary.notAnchors),
  ].join('\n\n');
}

/** In the wrong file, one cell may hold pages. */
function clipped(text: string): string {
  return text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN)}…` : text;
}

function describeRows(title: string, problems: RowProblem[]): string[] {
  if (!problems.length) return [];
  const lines = problems
    .slice(0, ROWS_SHOWN)
    .map(({ line, text, reason }) => `  line ${line}, ${clipped(text)}: ${reason}`);
  const more =
    problems.length > ROWS_SHOWN ? [`  and ${problems.length - ROWS_SHOWN} more; --json lists them all`] : [];
  return [[`${title} (${problems.length}):`, ...lines, ...more].join('\n')];
}

function describeExport({ contents, leftOut, files }: ExportSummary & { files: string[] }, { dryRun }: Flags): string {
  const omissions = leftOut.map(({ count, reason, examples }) => {
    const shown = examples.map(describePair).join(', ');
    return `  ${count.toLocaleString('en')} ${reason} (${shown}${count > examples.length ? ', …' : ''})`;
  });
  return [
    ...(omissions.length ? ['Left out:', ...omissions] : []),
    `${dryRun ? 'Would write' : 'Wrote'} ${contents}:`,
    ...files.map((file) => `  ${file}`),
  ].join('\n');
}
