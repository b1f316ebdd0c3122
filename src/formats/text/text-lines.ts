import type { Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { repairSpelling } from '../../text/repair';
import { refuseMarkup } from '../files/documents';
import { readLines } from './lines';
import { markdownProse } from './markdown';
import { listTextFiles } from './text-files';
import { isUsfm, parseUsfm, type Passage } from './usfm';

const MARKDOWN_NAME = /\.(md|markdown)(\.(gz|xz))?$/i;

export interface TextLine extends Passage {
  file: string;
}

/**
 * The running text of files and folders, in batches that never span two files. Blank lines are left out, and a USFM verse
 * is one line. Given a `language`, the spelling is repaired where that is safe.
 */
export async function* readTextLines(paths: string[], task: Task, language?: Language): AsyncGenerator<TextLine[]> {
  for (const file of await listTextFiles(paths)) {
    for await (const passages of readPassages(file, task)) {
      yield passages.map((passage) => ({
        ...passage,
        file,
        text: language ? repairSpelling(passage.text, language) : passage.text,
      }));
    }
  }
}

async function* readPassages(file: string, task: Task): AsyncGenerator<Passage[]> {
  const prose = MARKDOWN_NAME.test(file) ? markdownProse() : (line: string) => line;
  let usfm: string[][] | undefined;
  for await (const { first, lines } of readLines(file, task)) {
    if (first === 1) refuseMarkup(lines, file);
    if (first === 1 && isUsfm(lines)) usfm = [];
    if (usfm) usfm.push(lines);
    else
      yield lines
        .map((line, index) => ({ line: first + index, text: prose(line) }))
        .filter(({ text }) => /\S/.test(text));
  }
  // A file holds one book, or at most one Bible.
  if (usfm) yield parseUsfm(usfm.flat());
}
