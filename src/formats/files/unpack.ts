import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { createGunzip } from 'node:zlib';
import { AfaraError, inputError } from '../../protocol/errors';

const CHUNK_BYTES = 2 ** 20;
/** Vectors for 2,000,000 words in 300 dimensions unpack to 4.5 GB, which is 4 times their packed size. */
const MAX_UNPACKED_BYTES = 2 ** 36;
const MAX_EXPANSION = 200;
/** Below this size, even a file that repeats one line is unpacked in a moment. */
const HARMLESS_BYTES = 2 ** 27;
const SIGNATURES = { gzip: '1f8b', xz: 'fd377a585a00', zip: '504b0304', bzip2: '425a6839', '7z': '377abcaf271c' };
const UNPACK_FIRST = 'Unpack it, and choose the file that you need.';

type Packing = keyof typeof SIGNATURES;

export interface Chunk {
  /** May be overwritten by the next chunk. */
  bytes: Buffer;
  /** How much of the file has been read, from 0 to 1. */
  fraction: number;
}

export async function inspectFile(file: string): Promise<{ size: number; packing?: Packing }> {
  const handle = await open(file);
  try {
    const stats = await handle.stat();
    if (!stats.isFile()) throw inputError({ file }, 'This is not an ordinary file.', 'Choose a file on a disk.');
    const { buffer } = await handle.read({ buffer: Buffer.alloc(6) });
    const packings = Object.keys(SIGNATURES) as Packing[];
    return { size: stats.size, packing: packings.find((name) => buffer.toString('hex').startsWith(SIGNATURES[name])) };
  } finally {
    await handle.close();
  }
}

/** A file's bytes or, if it is packed, those of what it holds. */
export async function* readUnpacked(file: string): AsyncGenerator<Chunk> {
  const { size, packing } = await inspectFile(file);
  if (packing === 'bzip2' || packing === '7z')
    throw inputError({ file }, `This is a ${packing} archive.`, UNPACK_FIRST);
  let unpacked = 0;
  try {
    const { chunks, fraction } = await { plain: openPlain, gzip: openGzip, xz: openXz, zip: openZip }[
      packing ?? 'plain'
    ](file, size);
    for await (const chunk of chunks) {
      unpacked += chunk.length;
      if (packing && unpacked > Math.min(MAX_UNPACKED_BYTES, HARMLESS_BYTES + MAX_EXPANSION * size)) {
        throw inputError(
          { file },
          `This unpacks to over 64 GiB, or over ${MAX_EXPANSION} times its size.`,
          UNPACK_FIRST,
        );
      }
      yield { bytes: Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length), fraction: fraction(unpacked) };
    }
  } catch (error) {
    if (!packing || error instanceof AfaraError || 'syscall' in (error as Error)) throw error;
    const cause = `This ${packing} file is cut short or damaged (${(error as Error).message}).`;
    throw inputError({ file }, cause, 'Download or copy it again.');
  }
}

/** No bytes mean the end. */
export interface XzReply {
  bytes: Uint8Array;
  packedBytes: number;
}

interface Source {
  chunks: AsyncIterable<Uint8Array>;
  fraction: (unpacked: number) => number;
}

/** The bytes as they are on disk, through one buffer: a new one for each chunk would keep the garbage collector busy. */
export async function* readPlain(file: string): AsyncGenerator<Buffer> {
  const handle = await open(file);
  try {
    const buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    for (let length; (length = (await handle.read(buffer, 0, CHUNK_BYTES)).bytesRead) > 0;)
      yield buffer.subarray(0, length);
  } finally {
    await handle.close();
  }
}

function openPlain(file: string, size: number): Source {
  return { chunks: readPlain(file), fraction: (read) => read / size };
}

function openGzip(file: string, size: number): Source {
  const packed = createReadStream(file, { highWaterMark: CHUNK_BYTES });
  // A failure of the pipeline reaches the reader through its last stream.
  const chunks = pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  return { chunks, fraction: () => packed.bytesRead / size };
}

/** On a thread of its own, because the decoder serves one stream to a thread: two files read in step would wait for ever. */
function openXz(file: string, size: number): Source {
  let packedBytes = 0;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const worker = new Worker(join(BUNDLE_FOLDER, 'xz-worker.js'), { workerData: { file, chunkBytes: CHUNK_BYTES } });
    try {
      for (;;) {
        worker.ref();
        worker.postMessage('next');
        const [reply] = (await once(worker, 'message')) as [XzReply];
        // A reader that is abandoned must not keep the process alive.
        worker.unref();
        if (reply.bytes.length === 0) return;
        packedBytes = reply.packedBytes;
        yield reply.bytes;
      }
    } finally {
      await worker.terminate();
    }
  }
  return { chunks: chunks(), fraction: () => packedBytes / size };
}

/** The archive's only file, or its only `.vec`: fastText publishes that beside the model. */
async function openZip(file: string): Promise<Source> {
  const zip = await (await import('yauzl')).openPromise(file, { autoClose: false });
  try {
    const entries = [];
    for await (const entry of zip.eachEntry()) if (!/\/$|(^|\/)\./.test(entry.fileName)) entries.push(entry);
    const wanted = entries.length > 1 ? entries.filter(({ fileName }) => fileName.endsWith('.vec')) : entries;
    if (wanted.length !== 1) {
      const cause = `This is a zip archive of ${entries.length} files, or an office document.`;
      throw inputError({ file }, cause, 'Unpack the archive, or save the document as plain text in UTF-8.');
    }
    const [entry] = wanted;
    return {
      chunks: await zip.openReadStreamPromise(entry),
      fraction: (unpacked) => unpacked / entry.uncompressedSize,
    };
  } finally {
    // The file stays open until the entry's stream ends.
    zip.close();
  }
}
