import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { unpackError, type PackedError } from '../../protocol/errors';
import type { Progress, Task } from '../../protocol/task';
import type { Conversion, Converted } from './conversion';

export interface WorkerRequest {
  file: string;
  conversion: Conversion;
}

export type WorkerReply = { progress: Progress } | { converted: Converted } | { error: PackedError };

/** Converts a vector file on a thread of its own. */
export function convertInWorker(request: WorkerRequest, task: Task): Promise<Converted> {
  return new Promise((resolve, reject) => {
    new Worker(join(BUNDLE_FOLDER, 'vector-worker.js'), { workerData: request })
      .on('error', reject)
      .on('message', (reply: WorkerReply) => {
        if ('progress' in reply) task.report(reply.progress);
        else if ('converted' in reply) resolve(reply.converted);
        else reject(unpackError(reply.error));
      });
  });
}
