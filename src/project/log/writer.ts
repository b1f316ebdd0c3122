import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { AfaraError, toAfaraError } from '../../protocol/errors';
import { formatLine } from './lines';
import type { LogRecord } from './record';

/** Readers parse a log anew whenever it grows, so a long session goes on in another file. */
const FULL_LOG_BYTES = 128 * 1024;
const RECORDS_PER_WRITE = 5000;
const LABEL_LENGTH = 24;

interface OwnLog {
  /** The path without its count and extension. */
  stem: string;
  records: number;
  bytes: number;
}

/** What the names of all the stages of one log have in common. */
export function stemOf(file: string): string {
  return file.replace(/\.\d+\.jsonl$/, '');
}

/**
 * Writes logs that no other writer ever touches: it appends only to a file that it created itself.
 *
 * A log's name ends in its number of records, and changes as it grows. Otherwise an old copy, coming back from a
 * colleague's USB stick, would overwrite the verdicts given since.
 */
export class LogWriter {
  private log?: OwnLog;

  /** `label` tells people whose log this is. */
  constructor(
    private readonly folder: string,
    private readonly label: string,
  ) {}

  /**
   * Returns once all the records are on disk. When it fails or is killed, none of them is. It is synchronous, so that
   * no other work can come between its steps and keep a reviewer waiting.
   */
  write(records: LogRecord[]): void {
    const { log } = this;
    this.log = undefined;
    try {
      const appendable = records.length === 1 && log && log.bytes < FULL_LOG_BYTES && isAsLeft(log);
      this.log = (appendable && append(log, records[0])) || this.create(records);
    } catch (error) {
      const { folder } = this;
      // The temporary file's name would mean nothing to the user.
      const { message } = toAfaraError(Object.assign(error as Error, { path: undefined }));
      throw new AfaraError('storage', `${folder}: Nothing was saved. ${message}`, { file: folder });
    }
  }

  /** The rename makes a step of many records appear whole, while each keeps a line that can be read alone. */
  private create(records: LogRecord[]): OwnLog {
    const day = records[0].time.slice(0, 'YYYY-MM-DD'.length);
    const stem = join(
      this.folder,
      [portableName(this.label), portableName(day), randomBytes(6).toString('hex')].join('-'),
    );
    const temporary = `${stem}.tmp`;
    const log = { stem, records: records.length, bytes: 0 };
    if (mkdirSync(this.folder, { recursive: true })) succeeds(() => sync(dirname(this.folder), 'r'));
    try {
      sync(temporary, 'wx', (file) => {
        for (let start = 0; start < records.length; start += RECORDS_PER_WRITE)
          log.bytes += writeLines(file, records.slice(start, start + RECORDS_PER_WRITE));
      });
      renameSync(temporary, pathOf(log));
    } catch (error) {
      succeeds(() => rmSync(temporary));
      throw error;
    }
    // Windows and some network drives cannot sync a folder. There, syncing the file again commits its new name.
    if (!succeeds(() => sync(this.folder, 'r'))) succeeds(() => sync(pathOf(log), 'r+'));
    return log;
  }
}

/** Gives nothing when the record must go in a new file instead. Should it then stand in both, it is read once. */
function append(log: OwnLog, record: LogRecord): OwnLog | undefined {
  const grown = { ...log, records: log.records + 1 };
  try {
    sync(pathOf(log), 'a', (file) => (grown.bytes += writeLines(file, [record])));
    renameSync(pathOf(log), pathOf(grown));
    return grown;
  } catch {
    succeeds(() => truncateSync(pathOf(log), log.bytes));
    return undefined;
  }
}

function pathOf({ stem, records }: OwnLog): string {
  return `${stem}.${records}.jsonl`;
}

/** Git, a sync tool or the user may have changed the file or taken it away. */
function isAsLeft(log: OwnLog): boolean {
  return statSync(pathOf(log), { throwIfNoEntry: false })?.size === log.bytes;
}

function writeLines(file: number, records: LogRecord[]): number {
  const bytes = Buffer.from(records.map(formatLine).join(''));
  appendFileSync(file, bytes);
  return bytes.length;
}

function sync(path: string, flags: string, change?: (file: number) => void): void {
  const file = openSync(path, flags);
  try {
    change?.(file);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** Plain letters, since systems disagree on how to encode the others in a file name. */
function portableName(label: string): string {
  const parts = label
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['reviewer'];
  return parts.join('-').slice(0, LABEL_LENGTH);
}
