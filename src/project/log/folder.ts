import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { toAfaraError } from '../../protocol/errors';
import { parseLog } from './lines';
import type { LogRecord } from './record';
import { stemOf } from './writer';

export const LOG_NAME = /\.jsonl$/i;
const LISTING_ATTEMPTS = 20;

interface KnownLog {
  /** Size and time of change, when it was read. */
  state: string;
  records: LogRecord[];
  problems: string[];
}

/** `records` are new unless `complete`: then some are gone, and these are all that remain. Either way they may repeat. */
export interface FolderChange {
  records: LogRecord[];
  complete: boolean;
}

/** A project's logs. Each is read once, and again only if it changes. */
export class LogFolder {
  private logs = new Map<string, KnownLog>();

  constructor(private readonly folder: string) {}

  get problems(): string[] {
    return [...[...this.logs.values()].flatMap((log) => log.problems), ...this.duplicates()];
  }

  /**
   * Synchronous, since thousands of small files are read several times as fast that way. A log that grows changes its
   * name, so a `quick` reading looks only at names, and misses only edits from outside.
   */
  read(quick = false): FolderChange {
    const before = this.logs;
    this.logs = this.readLogs(quick);
    const onlyIn = (logs: typeof before, others: typeof before): LogRecord[] =>
      [...logs].filter(([file, log]) => others.get(file) !== log).flatMap(([, log]) => log.records);
    const added = onlyIn(this.logs, before);
    const removed = onlyIn(before, this.logs);
    const ids = new Set(removed.length > 0 ? added.map(({ id }) => id) : []);
    return removed.every(({ id }) => ids.has(id))
      ? { records: added, complete: false }
      : { records: onlyIn(this.logs, new Map()), complete: true };
  }

  /** A log that another process renames meanwhile may be missed under both names, so the listing must hold still. */
  private readLogs(quick: boolean): Map<string, KnownLog> {
    let logs = this.logs;
    for (let attempt = 0; attempt < LISTING_ATTEMPTS; attempt++) {
      const known = logs;
      const files = listLogs(this.folder);
      const trusted = quick || attempt > 0;
      if (trusted && files.length === known.size && files.every((file) => known.has(file))) break;
      logs = new Map();
      for (const file of files) {
        const log = (trusted && known.get(file)) || readLog(file, known.get(file));
        if (log) logs.set(file, log);
      }
    }
    return logs;
  }

  /** Under names that Afara gave, repeats are to be expected: a log's earlier stages, or one both imported and copied in. */
  private duplicates(): string[] {
    const originals = new Map<string, string>();
    const shortestFirst = [...this.logs].sort(([a], [b]) => a.length - b.length);
    return shortestFirst.flatMap(([file, { records }]) => {
      if (records.length === 0) return [];
      const original = originals.get(records[0].id) ?? file;
      originals.set(records[0].id, original);
      return original === file || [original, file].every((name) => stemOf(name) !== name)
        ? []
        : `${file}: This log is a duplicate of ${basename(original)}. Each record counts once.`;
    });
  }
}

/** Subfolders count too: people drop in a colleague's whole folder. */
export function listLogs(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    const path = folder + sep + entry.name;
    return entry.isDirectory() ? listLogs(path) : LOG_NAME.test(path) ? path : [];
  });
}

function readLog(file: string, known?: KnownLog): KnownLog | undefined {
  try {
    const { size, mtimeMs } = statSync(file);
    const state = `${size} ${mtimeMs}`;
    return known?.state === state ? known : { state, ...parseLog(file, readFileSync(file)) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    const problem = `The verdicts in ${basename(file)} could not be read. ${toAfaraError(error).message}`;
    return { state: 'unread', records: known?.records ?? [], problems: [problem] };
  }
}
