import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import writeFileAtomic from 'write-file-atomic';
import { version } from '../../package.json';

const CHECKSUM_BYTES = 4;

export interface Stored<Value> {
  /** Names all that the value was derived from. */
  key: string;
  value: Value;
}

/** A short name for `parts`, and for the release that computes from them. */
export function keyOf(...parts: unknown[]): string {
  return createHash('sha256')
    .update(JSON.stringify([version, parts]))
    .digest('hex')
    .slice(0, 16);
}

/** Derived values, one to a file. A value that is missing, damaged or out of date is simply computed again. */
export class Cache {
  constructor(readonly folder: string) {}

  /** The path for a file that is about to be written. */
  async prepare(name: string): Promise<string> {
    if (await mkdir(this.folder, { recursive: true })) await writeFile(join(this.folder, '.gitignore'), '*\n');
    return join(this.folder, name);
  }

  async read<Value>(name: string): Promise<Stored<Value> | undefined> {
    try {
      const bytes = await readFile(join(this.folder, name));
      const content = bytes.subarray(CHECKSUM_BYTES);
      if (bytes.readUInt32LE() !== crc32(content)) return undefined;
      const [writer, stored] = deserialize(content) as [string, Stored<Value>];
      return writer === version ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  /** `value` is plain data: objects, arrays, maps, sets and typed arrays. */
  async write(name: string, key: string, value: unknown): Promise<void> {
    const content = serialize([version, { key, value }]);
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(content));
    await writeFileAtomic(await this.prepare(name), Buffer.concat([checksum, content]), { fsync: false });
  }

  async remember<Value>(name: string, key: string, compute: () => Promise<Value>): Promise<Value> {
    const stored = await this.read<Value>(name);
    if (stored?.key === key) return stored.value;
    const value = await compute();
    // Only time is lost if this cannot be saved, as in a read-only folder.
    await this.write(name, key, value).catch(() => undefined);
    return value;
  }
}
