import { Option } from 'commander';
import { userInfo } from 'node:os';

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
