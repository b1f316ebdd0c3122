import { stat } from 'node:fs/promises';
import * as vscode from 'vscode';
import {
  METHODS,
  type Method,
  type Normalization,
  type ProjectSettings,
  type Retrieval,
} from '../../protocol/settings';
import { roughTime } from '../messages';
import { VECTORS } from './files';
import type { Interview } from './interview';

type Wording<Value extends string> = Record<Value, { label: string; detail: string }>;

export const METHOD_WORDING: Wording<Method> = {
  auto: { label: 'Automatic', detail: 'The most accurate method for what you have given. Recommended.' },
  procrustes: { label: 'Procrustes', detail: "MUSE's supervised method. It needs anchors or parallel text." },
  adversarial: { label: 'Adversarial', detail: "MUSE's method with no anchors. It fails on many distant languages." },
};

export const NORMALIZATION_WORDING: Wording<Normalization> = {
  center: { label: 'Centred', detail: 'Unit length, centred, then unit length again.' },
  unit: { label: 'Unit length', detail: 'Scaled to length 1.' },
  none: { label: 'Not normalised', detail: 'As they stand in the file.' },
};

export const RETRIEVAL_WORDING: Wording<Retrieval> = {
  best: { label: 'Learned ranking', detail: 'What the workbench proposes.' },
  csls: { label: 'CSLS', detail: 'Cosine, corrected for hubs.' },
  nn: { label: 'Cosine', detail: 'The plain nearest neighbour.' },
  isf: { label: 'Inverted softmax', detail: 'An older correction for hubs.' },
};

/** With the `picked` ones ticked. */
export function choicesOf<Value extends string>(wording: Wording<Value>, ...picked: NoInfer<Value>[]) {
  return (Object.keys(wording) as Value[]).map((value) => ({
    ...wording[value],
    value,
    picked: picked.includes(value),
  }));
}

/** Seconds on two cores of a laptop. Only their order of size matters: a running job gives its own estimate. */
const SECONDS = { auto: 5, procrustes: 3, adversarial: 120, withNoAnchors: 15 };
const SECONDS_PER_MEGABYTE = { vectors: 0.03, text: 0.5, parallel: 1.5 };

export function askMethod(ask: Interview, { inputs, options }: ProjectSettings): Promise<Method> {
  return ask.pick('Method', 'How should the two languages be aligned?', async () => {
    const words = [...inputs.source, ...inputs.target];
    const reading =
      (await megabytes(words.filter(looksLikeVectors))) * SECONDS_PER_MEGABYTE.vectors +
      (await megabytes(words.filter((path) => !looksLikeVectors(path)))) * SECONDS_PER_MEGABYTE.text +
      (await megabytes(inputs.parallel)) * SECONDS_PER_MEGABYTE.parallel;
    const searching = inputs.anchors.length + inputs.parallel.length === 0 ? SECONDS.withNoAnchors : 0;
    return [...new Set([options.method, ...METHODS])].map((method) => ({
      ...METHOD_WORDING[method],
      description: `roughly ${roughTime(reading + SECONDS[method] + (method === 'auto' ? searching : 0))}`,
      value: method,
    }));
  });
}

const looksLikeVectors = (path: string) => VECTORS.extensions.split(',').some((ending) => path.endsWith(`.${ending}`));

async function megabytes(paths: string[]): Promise<number> {
  const sizes = paths.map(async (path) => {
    // The job says what is wrong with an input that cannot be read.
    const found = await stat(path).catch(() => undefined);
    if (!found?.isDirectory()) return (found?.size ?? 0) / 1e6;
    const files = await vscode.workspace.findFiles(new vscode.RelativePattern(path, '**'));
    return megabytes(files.map(({ fsPath }) => fsPath));
  });
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}
