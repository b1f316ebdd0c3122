import { keepingWarnings, type Task } from '../../protocol/task';

/** Runs `work`, and gives its warnings both to `task` and with its result. */
export async function withWarnings<Result>(
  task: Task,
  work: (task: Task) => Promise<Result>,
): Promise<Result & { warnings: string[] }> {
  const given: string[] = [];
  const result = await work(keepingWarnings(task, given));
  const warnings = [...new Set(given)];
  for (const warning of warnings) task.warn(warning);
  return { ...result, warnings };
}
