import type { Progress, Task } from '../protocol/task';

/** Reports a search whose work is counted in equal units, and that may end early. */
export class SearchProgress {
  private readonly started = performance.now();
  private done = 0;

  constructor(
    private readonly task: Task,
    private readonly stage: string,
    private left: number,
  ) {}

  /** The most work that remains, now that more is known. */
  expect(units: number): void {
    this.left = units;
  }

  advance(units: number, criterion?: Progress['criterion']): void {
    this.done += units;
    this.left = Math.max(0, this.left - units);
    const secondsPerUnit = (performance.now() - this.started) / 1000 / this.done;
    const fraction = this.done / (this.done + this.left);
    this.task.report({ stage: this.stage, fraction, secondsLeft: this.left * secondsPerUnit, criterion });
  }
}
