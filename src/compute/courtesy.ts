import { AsyncLocalStorage } from 'node:async_hooks';

const waits = new AsyncLocalStorage<() => Promise<unknown>>();

/** Each kernel that `work` runs first waits for `others`, who must not in turn be waiting for `work`. */
export function givingWayTo<Result>(others: () => Promise<unknown>, work: () => Promise<Result>): Promise<Result> {
  return waits.run(others, work);
}

export function giveWay(): Promise<unknown> | undefined {
  return waits.getStore()?.();
}
