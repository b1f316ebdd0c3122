import { describePlace, inputError, type AfaraError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { decodePieces, decodeText, decodeWhole } from '../files/decode';
import { readLimited } from '../files/whole-file';
import { parseDelimited } from '../table/delimited';
import { isWorkbook } from '../table/table';
import { metadataIn } from './cldf/locate';
import { OMEGAT_HEADER, omegaTLayout } from './glossaries';
import { findLayout } from './layout';
import type { ListContext, WordList } from './listing';
import { parseSfm } from './sfm/read';
import { listFromTable } from './table-list';

const MAX_BYTES = 128 * 2 ** 20;
const HEAD_BYTES = 1024;
/** `</s>`, `<unk>`, `{` and `\` can be words, so each format must show more than its first character. */
const MARKUP = /^\s*<(\?xml|!--|!doctype|(lift|html)\b)/i;
const JSON_TEXT = /^\s*((\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*\[\s*")/;
const SFM = /(^\s*\\lx\t|(^|\n)[ \t]*\\(lx|_sh|id) )/;
/** A word and its numbers: any two after the counts of words and dimensions, or else three with decimals. */
const VECTOR_ROWS = /^(\d+ \d+\s*\n\S+( -?[\d.]+(e[-+]?\d+)?){2}|\S+( -?\d*\.\d+(e[-+]?\d+)?){3})/i;

/** The pairs of a word list or dictionary. Its content tells its format; a reader's libraries load only when needed. */
export async function readWordList(path: string, context: ListContext, task: Task): Promise<WordList> {
  const file = (await metadataIn(path)) ?? path;
  const bytes = await readLimited(file, MAX_BYTES);
  if (isWorkbook(bytes)) {
    const table = await (await import('../table/workbook')).parseWorkbook(bytes, file, task, context.sheet);
    return listFromTable(findLayout(table, context), file, context, task);
  }
  if (MARKUP.test(decodeText(bytes.subarray(0, HEAD_BYTES))))
    return (await import('./lift/read')).parseLift(decodePieces(bytes, file), file, context, task);
  const text = decodeWhole(bytes, file);
  if (JSON_TEXT.test(text)) return (await import('./cldf/read')).readCldf(text, file, context);
  if (SFM.test(text)) return parseSfm(text, file, context);
  if (VECTOR_ROWS.test(text))
    throw inputError(
      { file },
      'This is a vector file, not a word list.',
      'Choose a list of words and their translations.',
    );
  const layout = text.startsWith(OMEGAT_HEADER)
    ? omegaTLayout(text, file)
    : findLayout(parseDelimited(text, file), context);
  return listFromTable(layout, file, context, task);
}

/** For a list that is used without a report on its rows. */
export function warnOfUnusable({ unusable }: WordList, file: string, task: Task): void {
  if (unusable.length === 0) return;
  const [{ line, reason }] = unusable;
  const others = unusable.length > 1 ? `, and ${unusable.length - 1} more,` : '';
  task.warn(`${describePlace({ file, line })}: This row${others} was left out. ${reason}`);
}

export function emptyListError(file: string): AfaraError {
  return inputError({ file }, 'This list holds no pairs.', 'Put a word and its translation on each line.');
}
