import { resolve } from 'node:path';

/** A path in the reference data, which is kept beside the repository because its licences do not let us ship it. */
export function sharedData(...names: string[]) {
  return resolve(process.env.AFARA_DATA ?? '../shared/data', ...names);
}

/** The arguments of `afara align` for a set's vectors, languages and anchors. */
export function sharedInputs(set: string, language: string, anchors = sharedData(set, 'anchors.txt')) {
  const vectors = ['en', language].map((tag) => sharedData(set, `${tag}.vec`));
  return [...vectors, '--source-lang', 'en', '--target-lang', language, '--anchors', anchors];
}
