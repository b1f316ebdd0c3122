import type { Command } from 'commander';
import type { TranslatedWord } from '../engine/review/answers';
import { AfaraError } from '../protocol/errors';
import type { Retrieval } from '../protocol/settings';
import type { Verdict } from '../protocol/verdicts';
import { confidenceText, describeSubject } from '../protocol/wording';
import { command, retrievalOption, reviewerOption, sideAsked, wholeNumber } from './options';
import { print, TerminalTask } from './output';
import { table } from './table';

const VERDICTS_NAMED = 3;
const CANDIDATES_IN_QUEUE_TABLE = 3;

interface ReviewerFlags {
  reviewer: string;
  json?: boolean;
}

interface VerdictFlags extends ReviewerFlags {
  file?: string;
  note?: string;
  settle?: boolean;
}

interface QuestionFlags {
  reverse?: boolean;
  top: number;
  json?: boolean;
}

function verdictCommand(ruling: 'accept' | 'reject'): Command {
  return command(`${ruling} <project> [source] [target]`, `${ruling} a pair, or every pair of a word list`)
    .option('--file <file>', 'a word list; its pairs are saved, and undone, as one step')
    .option('--note <text>', 'kept with the verdict')
    .option('--settle', "replace colleagues' verdicts to the contrary, instead of disputing them")
    .addOption(reviewerOption())
    .action(async (file: string, source: string | undefined, target: string | undefined, flags: VerdictFlags) => {
      if (flags.file ? source !== undefined : target === undefined)
        throw new AfaraError('usage', 'Give SOURCE and TARGET, or else --file.');
      const task = new TerminalTask();
      const { judge } = await import('../engine/review/judging');
      const subject = flags.file || { source: source ?? '', target: target ?? '' };
      const { step, disputed } = await judge(file, { ...flags, ruling, subject }, task);
      if (disputed.length > 0)
        task.warn(
          `Another verdict stands against ${describeVerdicts(disputed)}. Until that is settled (--settle), it is disputed.`,
        );
      const result = { recorded: step.verdicts.length, disputed: disputed.length, warnings: task.warnings };
      print(flags, result, () => `Saved: ${describeVerdicts(step.verdicts)}.`);
    });
}

function reversalCommand(type: 'undo' | 'redo', description: string): Command {
  return command(`${type} <project>`, description)
    .addOption(reviewerOption())
    .action(async (file: string, flags: ReviewerFlags) => {
      const task = new TerminalTask();
      const { reverse } = await import('../engine/review/judging');
      const step = await reverse(file, type, flags.reviewer, task);
      print(flags, { ...step, warnings: task.warnings }, ({ verdicts }) =>
        verdicts.length === 0
          ? `${flags.reviewer} has nothing to ${type}.`
          : `${type === 'undo' ? 'Undone' : 'Redone'}: ${describeVerdicts(verdicts)}.`,
      );
    });
}

const translate = command('translate <project> <words...>', 'translations of words: checked ones, then proposals')
  .option('--reverse', 'from the target language to the source')
  .option('--top <n>', 'translations for each word', wholeNumber(1), 10)
  .addOption(retrievalOption())
  .action(async (file: string, words: string[], flags: QuestionFlags & { retrieval: Retrieval }) => {
    const task = new TerminalTask();
    const answers = await import('../engine/review/answers');
    const results = await answers.translate(file, sideAsked(flags), words, flags, task);
    print(flags, { results, warnings: task.warnings }, () =>
      table([['Word', 'Translation', 'Status', 'Confidence'], ...results.flatMap(translationRows)]),
    );
  });

const queue = command('queue <project>', 'the undecided headwords that are most worth a judgment')
  .option('--reverse', 'headwords of the target language')
  .option('--top <n>', 'headwords to list', wholeNumber(1), 20)
  .action(async (file: string, flags: QuestionFlags) => {
    const task = new TerminalTask();
    const answers = await import('../engine/review/answers');
    const results = await answers.queue(file, sideAsked(flags), flags.top, task);
    print(flags, { results, warnings: task.warnings }, () =>
      results.length === 0 ? 'The queue is empty.' : table([['Headword', 'Candidates'], ...results.map(queueRow)]),
    );
  });

export const reviewCommands = [
  translate,
  queue,
  verdictCommand('accept'),
  verdictCommand('reject'),
  reversalCommand('undo', "take back the reviewer's last step"),
  reversalCommand('redo', 'restore the step that the reviewer last took back'),
];

function describeVerdicts(verdicts: Verdict[]): string {
  if (verdicts.length === 0 || verdicts.length > VERDICTS_NAMED) return `${verdicts.length} verdicts`;

  return verdicts.map((verdict) => `"${verdict.ruling} ${describeSubject(verdict)}"`).join(', ');
}

function translationRows({ word: headword, status: ruling, translations }: TranslatedWord): string[][] {
  if (translations.length === 0) return [[headword, ruling === 'undecided' ? '(nothing known)' : `(${ruling})`]];
  return translations.map(({ word, status, confidence }, index) => [
    index === 0 ? headword : '',
    word,
    status,
    status === 'proposed' ? confidenceText(confidence) : '',
  ]);
}

function queueRow({ word: headword, translations }: TranslatedWord): string[] {
  const candidates = translations
    .slice(0, CANDIDATES_IN_QUEUE_TABLE)
    .map(({ word, status, confidence }) => `${word} (${status === 'proposed' ? confidenceText(confidence) : status})`);
  return [headword, candidates.join(', ')];
}
