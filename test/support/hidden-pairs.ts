import { readFileSync } from 'node:fs';
import { Random } from '../../src/compute/random';

/** Two shuffled texts from a file of sentence pairs: `pairs` of them whole, and `unrelated` more on each side alone. */
export function hidePairs(file: string, { pairs = 2000, unrelated = 9000, seed = 1 } = {}) {
  const random = new Random(seed);
  const lines = random.shuffle(readFileSync(file, 'utf8').trimEnd().split('\n'));
  const hidden = lines.slice(0, pairs);
  const text = (column: number) => {
    const alone = lines.slice(pairs + column * unrelated, pairs + (column + 1) * unrelated);
    return `${random.shuffle([...hidden, ...alone].map((line) => line.split('\t')[column])).join('\n')}\n`;
  };
  return { source: text(0), target: text(1), hidden: new Set(hidden) };
}

/** Scores the output of `afara mine`, in percent. */
export function scoreMined(output: string, hidden: Set<string>) {
  const mined = output.split('\n').filter(Boolean);
  const right = mined.filter((line) => hidden.has(line.slice(0, line.lastIndexOf('\t')))).length;
  return {
    mined: mined.length,
    precision: (100 * right) / mined.length,
    recall: (100 * right) / hidden.size,
    f1: (200 * right) / (mined.length + hidden.size),
  };
}
