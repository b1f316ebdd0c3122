import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { decodeText } from '../formats/files/decode';
import { readLimited } from '../formats/files/whole-file';
import { inputError } from '../protocol/errors';
import {
  ADVERSARIAL_PRESETS,
  DEFAULT_OPTIONS,
  METHODS,
  NORMALIZATIONS,
  type Inputs,
  type ProjectSettings,
} from '../protocol/settings';
import { isLanguageTag } from '../text/language';

export const FORMAT_VERSION = 1;
const MAX_BYTES = 16 * 2 ** 20;

const paths = (description: string) => z.array(z.string()).default([]).describe(description);
const tag = z
  .string()
  .refine(isLanguageTag, 'Use a language tag such as en, yo or zh-Hant')
  .default('und')
  .describe('A BCP 47 language tag, such as en or yo.');

/** Strict, since a misspelt setting would otherwise be passed over in silence. */
export const projectFileSchema = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: z.literal(FORMAT_VERSION),
  languages: z.strictObject({ source: tag, target: tag }).prefault({}),
  inputs: z
    .strictObject({
      source: paths('One vector file, or text files and folders to train vectors from.'),
      target: paths('The same, for the target language.'),
      anchors: paths('Word lists that guide the mapping.'),
      parallel: paths('Files of translated sentences.'),
    })
    .describe('Paths relative to this file.'),
  options: z
    .strictObject({
      method: z.enum(METHODS).default(DEFAULT_OPTIONS.method),
      rounds: z.int().min(0).optional().describe('Rounds of refinement. When absent, the method decides.'),
      normalize: z.enum(NORMALIZATIONS).default(DEFAULT_OPTIONS.normalize),
      maxWords: z.int().min(1).default(DEFAULT_OPTIONS.maxWords).describe('Words to load for each language.'),
      seed: z.int().min(0).default(DEFAULT_OPTIONS.seed),
      preset: z.enum(ADVERSARIAL_PRESETS).default(DEFAULT_OPTIONS.preset).describe('Sizes for the adversarial method.'),
      spelling: z.boolean().default(DEFAULT_OPTIONS.spelling).describe('Whether spelling counts as evidence.'),
    })
    .prefault({}),
});

export async function readProjectFile(file: string): Promise<ProjectSettings> {
  const remedy = 'Correct it, or delete it and align again under the same name: the verdicts are kept.';
  const text = decodeText(await readLimited(file, MAX_BYTES));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw inputError({ file }, `This is not an Afara project file (${(error as Error).message}).`, remedy);
  }
  const version = z.object({ formatVersion: z.number() }).safeParse(json).data?.formatVersion ?? FORMAT_VERSION;
  if (version > FORMAT_VERSION) {
    throw inputError(
      { file },
      `A newer Afara saved this project, in format version ${version}.`,
      'Update Afara to open it.',
    );
  }
  const { data, error } = projectFileSchema.safeParse(json);
  if (!data) {
    const [{ path, message }] = error.issues;
    throw inputError({ file }, `${path.length ? `"${path.join('.')}"` : 'Its content'} is wrong (${message}).`, remedy);
  }
  const inputs = mapPaths(data.inputs, (path) => resolve(dirname(file), path.replaceAll('\\', '/')));
  return { languages: data.languages, inputs, options: data.options };
}

export async function writeProjectFile(file: string, { languages, inputs, options }: ProjectSettings): Promise<void> {
  // Forward slashes read the same on every system, so the folder can travel.
  const portable = (path: string): string =>
    (isAbsolute(path) ? relative(dirname(file), path) : path).replaceAll(sep, '/');
  const content = { formatVersion: FORMAT_VERSION, languages, inputs: mapPaths(inputs, portable), options };
  await writeFileAtomic(file, `${JSON.stringify(content, undefined, 2)}\n`);
}

function mapPaths({ source, target, anchors, parallel }: Inputs, change: (path: string) => string): Inputs {
  const each = (paths: string[]): string[] => paths.map((path) => change(path));
  return { source: each(source), target: each(target), anchors: each(anchors), parallel: each(parallel) };
}
