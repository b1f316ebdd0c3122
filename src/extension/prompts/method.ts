import { stat } from 'node:fs/promises';
import * as vscode from 'vscode';
import { METHODS, type Method, type ProjectSettings } from '../../protocol/settings';
import { roughTime } from '../messages';
import { METHOD_WORDING } from './choices';
import { VECTORS } from './files';
import type { Interview } from './interview';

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
