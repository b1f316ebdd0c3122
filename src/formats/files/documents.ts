import { inputError } from '../../protocol/errors';

const DOCUMENTS = { '{\\rtf': 'a rich-text (RTF) document', '%PDF-': 'a PDF document' };
const MARKUP = /^\s*<(\?xml|!doctype|(html|tmx|lift|usx)\b)/i;
const SAVE_AS_TEXT = 'Save or copy its text as plain text in UTF-8.';

/** These decode as text, and their formatting codes would pass for words. */
export function refuseDocument(start: string, file: string): void {
  for (const [signature, kind] of Object.entries(DOCUMENTS))
    if (start.startsWith(signature)) throw inputError({ file }, `This is ${kind}, not plain text.`, SAVE_AS_TEXT);
}

/** For readers of running text, to which tags would be words. */
export function refuseMarkup(firstLines: string[], file: string): void {
  if (MARKUP.test(firstLines.find((line) => line.trim()) ?? ''))
    throw inputError({ file }, 'This is XML or a web page, not plain text.', SAVE_AS_TEXT);
}
