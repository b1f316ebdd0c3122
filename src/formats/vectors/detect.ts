import { stat } from 'node:fs/promises';
import { inputError } from '../../protocol/errors';
import { readHead } from '../files/input-file';
import { MAX_LINE_BYTES } from './limits';
import { isNumeral, splitFields } from './text-row';

const FASTTEXT_MAGIC = 'ba164f2f';
const HEAD_BYTES = MAX_LINE_BYTES / 4;
const SAMPLE_LINES = 6;
const HEADER = /^\s*(\d+)[ \t]+(\d+)[ \t\r]*\n/;
const WEB_PAGE = /^\s*<(!doctype html|html|head|\?xml)/i;
const VECTOR_NAME = /\.(vec|vectors?|bin|emb|ftz|w2v|npy|model|kv)(\.(gz|xz|zip))?$/i;
const LIST_OF_NUMBERS = /(?:[,;]|\[)(?: *-?\d+[.,]\d+(?:e[-+]?\d+)?[,; ]){4}/i;
// eslint-disable-next-line no-control-regex -- text has none of these, and floats are full of them
const CONTROL_BYTE = /[\x00-\x08\x0e-\x19]/;

export interface VectorLayout {
  /** As the header claims. */
  words?: number;
  dimensions: number;
  /** Bytes and lines before the first word. */
  headerBytes: number;
  headerLines: number;
  /** Lines end in a carriage return alone. */
  carriageReturns: boolean;
}

export type VectorFormat = { kind: 'fasttext' } | ({ kind: 'text' | 'word2vec' } & VectorLayout);

/** Whether to read `path` as vectors rather than as running text. Its name counts only when its content is unclear. */
export async function isVectorFile(path: string): Promise<boolean> {
  if ((await stat(path)).isDirectory()) return false;
  if (VECTOR_NAME.test(path)) return true;
  const head = await readHead(path, HEAD_BYTES);
  return formatOf(head) !== undefined || holdsListsOfNumbers(head);
}

export async function detectFormat(file: string): Promise<VectorFormat> {
  const head = await readHead(file, HEAD_BYTES);
  const format = formatOf(head);
  if (format) return format;
  const text = head.toString('latin1');
  if (!text.trim()) throw inputError({ file }, 'The file is empty.', 'Download or copy it again.');
  if (WEB_PAGE.test(text))
    throw inputError({ file }, 'This is a web page, not word vectors.', 'Download the file that the page links to.');
  if (text.startsWith('version https://git-lfs'))
    throw inputError({ file }, 'This is a Git LFS pointer, not word vectors.', 'Fetch the file with "git lfs pull".');
  if (holdsListsOfNumbers(head))
    throw inputError(
      { file, line: 1 },
      'The numbers of these vectors are parted by commas or semicolons, or stand in brackets.',
      'Save each word and its numbers on a line, with only spaces or tabs between them.',
    );
  throw inputError(
    { file, line: 1 },
    'These are not word vectors in a form that Afara reads.',
    'Give a text file with a word and its numbers on each line, a word2vec binary or a fastText model.',
  );
}

/** Vectors as a table or a program's printout has them, which must not be trained on as text. */
function holdsListsOfNumbers(head: Buffer): boolean {
  const lines = head.toString('latin1').split(/[\r\n]+/, SAMPLE_LINES);
  return lines.filter((line) => LIST_OF_NUMBERS.test(line)).length >= lines.length / 2;
}

function formatOf(head: Buffer): VectorFormat | undefined {
  if (head.toString('hex', 0, 4) === FASTTEXT_MAGIC) return { kind: 'fasttext' };
  // One character for each byte, so that positions carry over.
  const carriageReturns = !head.includes('\n');
  const text = head.toString('latin1').replaceAll('\r', carriageReturns ? '\n' : '\r');
  const header = HEADER.exec(text);
  const headerBytes = header?.[0].length ?? 0;
  const rows = text
    .slice(headerBytes)
    .split(/[\r\n]+/, SAMPLE_LINES)
    .map(splitFields)
    .filter((row) => row.length > 0);
  const widths = rows.map(trailingNumerals);
  if (header) {
    const [words, dimensions] = [Number(header[1]), Number(header[2])];
    const layout = { words, dimensions, headerBytes, headerLines: header[0].split('\n').length - 1, carriageReturns };
    if (widths.some((width) => width >= Math.min(dimensions, 2))) return { kind: 'text', ...layout };
    return CONTROL_BYTE.test(text) ? { kind: 'word2vec', ...layout } : undefined;
  }
  // The median, since a word may itself end in a numeral and the last line may be cut.
  const dimensions = widths.toSorted((a, b) => a - b)[(widths.length - (widths.length > 2 ? 1 : 0)) >> 1];
  const fractions = rows.some((row) => /\d[.,e]/i.test(row[row.length - 1]));
  if (!(dimensions >= 2 && fractions)) return undefined;
  // A table's headings, as in "word 0 1 2", would pass for a vector.
  const numbered = dimensions > 2 && rows[0].slice(-dimensions).every((field, column) => field === String(column));
  return { kind: 'text', dimensions, headerBytes: 0, headerLines: Number(numbered), carriageReturns };
}

function trailingNumerals(fields: string[]): number {
  return (
    fields.length -
    1 -
    Math.max(
      fields.findLastIndex((field) => !isNumeral(field)),
      0,
    )
  );
}
