#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { availableParallelism } from 'node:os';
import { description, version } from '../../package.json';
import { useThreads } from '../compute/kernel';
import { AfaraError, toAfaraError } from '../protocol/errors';
import { alignCommands } from './align-commands';
import { compareCommand } from './compare-command';
import { evaluationCommands } from './evaluation-commands';
import { exchangeCommands } from './exchange-commands';
import { refuseSecondFiles } from './options';
import { clearProgress } from './output';
import { reviewCommands } from './review-commands';
import { parallelCommands } from './parallel-commands';
import { textCommands } from './text-commands';

const BAD_INPUT = 1;
const WRONG_USAGE = 2;

/** Commander says what is wrong. These say what to do about it, by the code of its error. */
const USAGE_REMEDIES: Partial<Record<string, string>> = {
  'commander.unknownOption': 'Add --help for the options, or put -- before a word that starts with a dash.',
  'commander.excessArguments':
    'Put quotes around a phrase, or a path with spaces. Repeat an option for each of its files.',
};

const COMMAND_GROUPS: Record<string, Command[]> = {
  'Align:': alignCommands,
  'Review:': reviewCommands,
  'Exchange:': exchangeCommands,
  'Measure:': [...evaluationCommands, compareCommand],
  'Prepare text:': [...textCommands, ...parallelCommands],
};

const program = new Command('afara')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: () => undefined })
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText('after', '\nStart with "afara demo". "afara COMMAND --help" lists the options of a command.');
for (const [heading, commands] of Object.entries(COMMAND_GROUPS))
  for (const command of commands)
    program.addCommand(refuseSecondFiles(command).copyInheritedSettings(program).helpGroup(heading));
program.hook('preAction', (_, command) => {
  // Node has put this in place of the bytes that it could not read, so the word is lost already.
  if (process.argv.some((argument) => argument.includes('\ufffd')))
    throw new AfaraError('input', 'Some letters of this command did not arrive as UTF-8. Set the terminal to UTF-8.');
  const { threads } = command.opts<{ threads?: number }>();
  if (threads) useThreads(Math.min(threads, availableParallelism()));
});

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT));

program.parseAsync().catch((thrown: unknown) => {
  if (!(thrown instanceof CommanderError)) fail(toAfaraError(thrown));
  else if (thrown.code === 'commander.help') process.exitCode = thrown.exitCode && WRONG_USAGE;
  else if (thrown.exitCode !== 0) fail(usageError(thrown));
});

function usageError({ code, message }: CommanderError): AfaraError {
  const guess = /\n\((Did you mean .*)\)$/.exec(message);
  const cause = message.slice('error: '.length, guess?.index).replace(/\.$/, '');
  const remedy = guess?.[1] ?? USAGE_REMEDIES[code] ?? 'Add --help for usage.';
  return new AfaraError('usage', `${cause[0].toUpperCase()}${cause.slice(1)}. ${remedy}`);
}

function fail({ kind, message, place, stack }: AfaraError): void {
  clearProgress();
  process.stderr.write(`afara: ${kind === 'internal' ? (stack ?? message) : message}\n`);
  if (process.argv.includes('--json'))
    process.stdout.write(`${JSON.stringify({ error: { kind, message, ...place } })}\n`);
  process.exitCode = kind === 'usage' ? WRONG_USAGE : BAD_INPUT;
}
