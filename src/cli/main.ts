#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { useThreads } from '../compute/kernel';
import { toAfaraError } from '../protocol/errors';
import { alignCommands } from './align-commands';
import { compareCommand } from './compare-command';
import { evaluationCommands } from './evaluation-commands';
import { exchangeCommands } from './exchange-commands';
import { clearProgress } from './output';
import { reviewCommands } from './review-commands';
import { parallelCommands } from './parallel-commands';
import { textCommands } from './text-commands';

const BAD_INPUT = 1;
const WRONG_USAGE = 2;

const commands: Command[] = [
  ...alignCommands,
  ...reviewCommands,
  ...evaluationCommands,
  compareCommand,
  ...parallelCommands,
  ...textCommands,
  ...exchangeCommands,
];

const program = new Command('afara')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('(add --help for usage)');
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));
program.hook('preAction', (_, command) => {
  const { threads } = command.opts<{ threads?: number }>();
  if (threads) useThreads(threads);
});

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT));

program.parseAsync().catch((thrown: unknown) => {
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  const { kind, message, place, stack } = toAfaraError(thrown);
  clearProgress();
  process.stderr.write(`afara: ${kind === 'internal' ? (stack ?? message) : message}\n`);
  if (process.argv.includes('--json'))
    process.stdout.write(`${JSON.stringify({ error: { kind, message, ...place } })}\n`);
  process.exitCode = kind === 'usage' ? WRONG_USAGE : BAD_INPUT;
});
