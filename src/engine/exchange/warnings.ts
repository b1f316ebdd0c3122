import type { Task } from '../../protocol/task';

/** A task that passes its warnings on, and keeps them for the result. */
export function keepingWarnings(outer: Task): { task: Task; warnings: string[] } {
  const warnings: string[] = [];
  const warn = (message: string): void => {
    if (!warnings.includes(message)) warnings.push(message);
    outer.warn(message);
  };
  return { task: { report: (progress) => outer.report(progress), warn }, warnings };
}
