export interface Progress {
  /** What is under way, such as "Reading en.vec". */
  stage: string;
  /** How much of this stage is done, from 0 to 1. */
  fraction?: number;
  secondsLeft?: number;
  /** A new point for the plot of the validation criterion. */
  criterion?: { attempt: string; value: number };
}

/** How long work speaks to whoever waits for it. It is cancelled by ending its process. */
export interface Task {
  report(progress: Progress): void;
  /** Something was skipped or repaired, and the work goes on. */
  warn(message: string): void;
}

export const silentTask: Task = { report: () => undefined, warn: () => undefined };

/** Reports to `task`, but puts its warnings in `warnings`, so that they can be stored with a result and given again. */
export function keepingWarnings(task: Task, warnings: string[]): Task {
  return { report: (progress) => task.report(progress), warn: (message) => void warnings.push(message) };
}

/** Passes all on to `task` at once, and lists each warning for the job's result. */
export function listingWarnings(task: Task): Task & { warnings: string[] } {
  const warnings: string[] = [];
  return {
    warnings,
    report: (progress) => task.report(progress),
    warn(message) {
      if (warnings.includes(message)) return;
      warnings.push(message);
      task.warn(message);
    },
  };
}
