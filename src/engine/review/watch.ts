import { watch, type FSWatcher } from 'node:fs';

/** A copy or a checkout touches many files: they are taken in together. */
const GATHER_MS = 50;
/** Network drives and some virtual machines report no changes. */
const POLL_MS = 4000;

/** Calls `check` soon after anything in `folders` changes, and now and then regardless. They need not exist yet. */
export function watchFolders(folders: string[], check: () => void): void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let gathering = false;

  function noticeChange(): void {
    if (gathering) return;
    gathering = true;
    clearTimeout(timer);
    timer = setTimeout(look, GATHER_MS);
  }

  /** Watches anew each time, since a folder may have been made or replaced. */
  function arm(): void {
    for (const watcher of watchers) watcher.close();
    gathering = false;
    watchers = folders.flatMap((folder) => {
      try {
        return watch(folder, noticeChange).on('error', noticeChange);
      } catch {
        return [];
      }
    });
    timer = setTimeout(look, POLL_MS);
  }

  function look(): void {
    arm();
    check();
  }

  arm();
}
