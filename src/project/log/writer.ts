import { randomBytes } from 'node:crypto';
import { mkdir, open, rename, rm, stat, truncate, type FileHandle } from 'node:fs/promises';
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

  /** Resolves once all the records are on disk. When it fails or is killed, none of them is. One call at a time. */
  async write(records: LogRecord[]): Promise<void> {
    const { log } = this;
    this.log = undefined;
    try {
      const appendable = records.length === 1 && log && log.bytes < FULL_LOG_BYTES && (await isAsLeft(log));
      this.log = (appendable && (await append(log, records[0]))) || (await this.create(records));
    } catch (error) {
      throw new AfaraError('storage', `Nothing was saved in ${this.folder}. ${toAfaraError(error).message}`, {
        file: this.folder,
      });
    }
  }

  /** The rename makes a step of many records appear whole, while each keeps a line that can be read alone. */
  private async create(records: LogRecord[]): Promise<OwnLog> {
    const day = records[0].time.slice(0, 'YYYY-MM-DD'.length);
    const stem = join(this.folder, `${portableName(this.label)}-${day}-${randomBytes(6).toString('hex')}`);
    const temporary = `${stem}.tmp`;
    const log = { stem, records: records.length, bytes: 0 };
    if (await mkdir(this.folder, { recursive: true })) await syncFolder(dirname(this.folder));
    try {
      await synced(temporary, 'wx', async (file) => {
        for (let start = 0; start < records.length; start += RECORDS_PER_WRITE)
          log.bytes += await writeLines(file, records.slice(start, start + RECORDS_PER_WRITE));
      });
      await rename(temporary, pathOf(log));
    } catch (error) {
      await rm(temporary, { force: true });
      throw error;
    }
    // Where folders cannot be synced, syncing the file again commits its new name.
    if (!(await syncFolder(this.folder))) await synced(pathOf(log), 'r+').catch(() => undefined);
    return log;
  }
}

/** Gives nothing when the record must go in a new file instead. Should it then stand in both, it is read once. */
async function append(log: OwnLog, record: LogRecord): Promise<OwnLog | undefined> {
  const grown = { ...log, records: log.records + 1 };
  try {
    await synced(pathOf(log), 'a', async (file) => void (grown.bytes += await writeLines(file, [record])));
    await rename(pathOf(log), pathOf(grown));
    return grown;
  } catch {
    await truncate(pathOf(log), log.bytes).catch(() => undefined);
    return undefined;
  }
}

function pathOf({ stem, records }: OwnLog): string {
  return `${stem}.${records}.jsonl`;
}

/** Git, a sync tool or the user may have changed the file or taken it away. */
async function isAsLeft(log: OwnLog): Promise<boolean> {
  return (await stat(pathOf(log)).catch(() => undefined))?.size === log.bytes;
}

async function writeLines(file: FileHandle, records: LogRecord[]): Promise<number> {
  const bytes = Buffer.from(records.map(formatLine).join(''));
  await file.appendFile(bytes);
  return bytes.length;
}

async function synced(path: string, flags: string, change?: (file: FileHandle) => Promise<void>): Promise<void> {
  const file = await open(path, flags);
  try {
    await change?.(file);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Windows and some network drives cannot do this. */
function syncFolder(folder: string): Promise<boolean> {
  return synced(folder, 'r').then(
    () => true,
    () => false,
  );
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
