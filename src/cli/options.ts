import { Command, InvalidArgumentError, Option } from 'commander';
import { userInfo } from 'node:os';
import { RETRIEVALS } from '../protocol/settings';
import type { Side } from '../protocol/sides';

/** A command with the options that all commands share. */
export function command(nameAndArguments: string, description: string): Command {
  const [name, ...names] = nameAndArguments.split(' ');
  const created = new Command(name).description(description);
  for (const argument of names) created.argument(argument);
  return created
    .option('--json', 'print one JSON object')
    .option('--threads <n>', 'threads to compute on (default: every core, up to 8)', wholeNumber(1));
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text)) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
    return Number(text);
  };
}

/** Collects an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Commander keeps the last of an option that is given twice, which would pass over a file in silence. */
export function refuseSecondFiles(command: Command): Command {
  for (const option of command.options) {
    if (!option.flags.endsWith('<file>') || option.parseArg === repeated) continue;
    option.argParser((file: string, earlier?: string) => {
      if (earlier !== undefined) throw new InvalidArgumentError('This option takes one file, and has one already.');
      return file;
    });
  }
  return command;
}

export function probability(text: string): number {
  if (!/^[\d.]+$/.test(text) || !(Number(text) <= 1))
    throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.5.');
  return Number(text);
}

/** The side that holds the headwords. */
export function sideAsked({ reverse }: { reverse?: boolean }): Side {
  return reverse ? 'target' : 'source';
}

export function retrievalOption(): Option {
  return new Option('--retrieval <method>', 'how to rank candidates').choices(RETRIEVALS).default('best');
}

/** For every command that gives verdicts. */
export function reviewerOption(): Option {
  return new Option('--reviewer <name>', 'whose verdicts these are').default(userName(), 'your user name');
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an account that has no name.
    return 'reviewer';
  }
}
