import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isUtf8 } from 'node:buffer';
import { inputError } from '../../protocol/errors';
import { refuseDocument } from './documents';

const REPLACEMENT = '\ufffd';
const PIECE_BYTES = 2 ** 16;
export const SAVE_AS_UNICODE = 'Save it again from the original as UTF-8 (in Excel, "CSV UTF-8") or as .xlsx.';

/** UTF-8, or UTF-16 when a byte-order mark says so. Bytes that are neither become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The text of a file in which no letter may be lost, with `\n` for every line end. */
export function decodeWhole(bytes: Buffer, file: string): string {
  const text = decodeText(bytes).replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
  refuseDocument(text, file);
  if (text.includes('\0')) throw inputError({ file }, 'This is not a text file in UTF-8.', SAVE_AS_UNICODE);
  const lost = text.indexOf(REPLACEMENT);
  if (lost >= 0 && !bytes.includes(REPLACEMENT)) {
    throw inputError(
      { file, line: lineCounter(text)(lost) },
      'The file was saved in a code page, not in UTF-8, and has lost letters.',
      SAVE_AS_UNICODE,
    );
  }
  return text;
}

/** The same some lines at a time, for a parser that need not hold the whole. Only sound UTF-8 can be cut at a byte. */
export function* decodePieces(bytes: Buffer, file: string): Generator<string> {
  const least = isUtf8(bytes) ? PIECE_BYTES : bytes.length;
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf('\n', start + least) + 1 || bytes.length;
    yield decodeWhole(bytes.subarray(start, end), file);
  }
}

/** Gives the line of each offset into `text`. Offsets must not decrease. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let end = text.indexOf('\n');
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
    return line;
  };
}
