import { resolve } from 'node:path';

/** A path in the reference data, which is kept beside the repository because its licences do not let us ship it. */
export function sharedData(...names: string[]) {
  return resolve(process.env.AFARA_DATA ?? '../shared/data', ...names);
}
