import { createReadStream } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { XzReadableStream } from 'xz-decompress';
import type { XzReply } from './unpack';

const { file, chunkBytes } = workerData as { file: string; chunkBytes: number };
const packed = createReadStream(file);
const reader = new XzReadableStream(ReadableStream.from(packed)).getReader();

async function nextChunk(): Promise<XzReply> {
  const pieces: Uint8Array[] = [];
  for (let length = 0; length < chunkBytes;) {
    const { done, value } = await reader.read();
    if (done) break;
    pieces.push(value);
    length += value.length;
  }
  return { bytes: Buffer.concat(pieces), packedBytes: packed.bytesRead };
}

// A failure ends the thread, and reaches the reader as the thread's error.
parentPort?.on('message', () => void nextChunk().then((reply) => parentPort?.postMessage(reply)));
