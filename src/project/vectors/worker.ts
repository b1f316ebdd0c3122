import { parentPort, workerData } from 'node:worker_threads';
import { packError } from '../../protocol/errors';
import { silentTask } from '../../protocol/task';
import { convert, fileSource } from './conversion';
import type { WorkerReply, WorkerRequest } from './in-worker';

const { file, conversion } = workerData as WorkerRequest;
const reply = (message: WorkerReply): void => parentPort?.postMessage(message);

convert(fileSource(file), conversion, { ...silentTask, report: (progress) => reply({ progress }) }).then(
  (converted) => reply({ converted }),
  (thrown: unknown) => reply({ error: packError(thrown) }),
);
