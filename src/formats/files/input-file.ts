import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { readUnpacked, type Chunk } from './unpack';

/** Streams a file's content. Packed files are unpacked, and text comes as UTF-8 with no byte-order mark. */
export async function* readChunks(file: string): AsyncGenerator<Chunk> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let first = true;
  for await (const chunk of readUnpacked(file)) {
    if (first) {
      const encoding = getBOMEncoding(chunk.bytes);
      if (encoding === 'utf-8') chunk.bytes = chunk.bytes.subarray(3);
      else if (encoding) decoder = new TextDecoder(encoding);
      first = false;
    }
    yield decoder ? { ...chunk, bytes: Buffer.from(decoder.decode(chunk.bytes, { stream: true })) } : chunk;
  }
}

/** The beginning of what `readChunks` gives: at least `length` bytes, unless the file is shorter. */
export async function readHead(file: string, length: number): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const { bytes } of readChunks(file)) {
    head = Buffer.concat([head, bytes]);
    if (head.length >= length) break;
  }
  return head;
}
