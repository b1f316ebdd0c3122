import type { Progress, Task } from '../protocol/task';

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Progress and warnings on standard error: a bar on a terminal, otherwise a line for each stage. */
export class TerminalTask implements Task {
  readonly warnings: string[] = [];
  private stage = '';

  report({ stage, fraction, secondsLeft }: Progress): void {
    if (process.stderr.isTTY) {
      const bar =
        fraction === undefined ? '' : `${'█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} `;
      const left = secondsLeft === undefined ? '' : `, about ${Math.ceil(secondsLeft)} s left`;
      process.stderr.write(CLEAR_LINE + `${bar}${stage}${left}`.slice(0, (process.stderr.columns || 80) - 1));
    } else if (stage !== this.stage) {
      process.stderr.write(`${stage}\n`);
    }
    this.stage = stage;
  }

  warn(message: string): void {
    if (this.warnings.includes(message)) return;
    this.warnings.push(message);
    clearProgress();
    process.stderr.write(`Warning: ${message}\n`);
  }
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Prints a command's result: as it is with `--json`, otherwise in the words of `describe`. */
export function print<Result>(options: { json?: boolean }, result: Result, describe: (result: Result) => string): void {
  clearProgress();
  process.stdout.write(`${options.json ? JSON.stringify(result) : describe(result)}\n`);
}
