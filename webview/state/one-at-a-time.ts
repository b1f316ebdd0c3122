/**
 * Keeps requests from piling up in the engine: however many calls come while `work` runs, it runs once more after.
 * A call resolves when a run that began after it has ended.
 */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () => {
    if (!waiting) {
      waiting = running.then(() => {
        waiting = undefined;
        return work();
      });
      running = waiting.catch(() => undefined);
    }
    return waiting;
  };
}
