import { isAscii, isUtf8 } from 'node:buffer';
import { describePlace, inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import { refuseDocument } from '../files/documents';
import { readWindows } from '../files/sliding-window';

/** Some corpora, such as text8, are one line of 100 MB. */
const MAX_LINE_BYTES = 2 ** 27;
const SAVE_AS_UTF8 = 'Save it as plain text in UTF-8.';
/** Enough lines to tell a wrong encoding from a few damaged letters. */
const ENOUGH_LINES = 50;

/** Every line of one file as it stands, empty ones included, in batches. `first` is the number of a batch's first line. */
export async function* readLines(file: string, task: Task): AsyncGenerator<{ first: number; lines: string[] }> {
  const encoding = new EncodingCheck(file);
  let first = 1;
  let searched = 0;
  for await (const window of readWindows(file, task)) {
    const rest = window.bytes.subarray(window.position);
    if (first === 1 && searched === 0) refuseOtherThanText(rest.toString('latin1', 0, 1024), file);
    const whole = rest.subarray(0, window.last ? rest.length : endOfLastLine(rest, searched));
    window.position += whole.length;
    searched = Math.max(rest.length - whole.length - 1, 0);
    if (searched > MAX_LINE_BYTES)
      throw inputError(
        { file, line: first },
        'The line is longer than 128 MiB.',
        'Put each sentence or paragraph on a line of its own.',
      );
    if (whole.length === 0) continue;
    const lines = whole.toString().split(/\r\n?|\n/);
    if (lines.at(-1) === '') lines.pop();
    if (!isAscii(whole)) encoding.look(lines, first, isUtf8(whole));
    yield { first, lines };
    first += lines.length;
  }
  encoding.finish(task);
}

function refuseOtherThanText(start: string, file: string): void {
  refuseDocument(start, file);
  if (start.includes('\0')) throw inputError({ file }, 'This is not a text file.', SAVE_AS_UTF8);
}

function endOfLastLine(bytes: Buffer, from: number): number {
  const unseen = bytes.subarray(from);
  // A carriage return at the very end may be the first half of a line break.
  const last = Math.max(unseen.lastIndexOf('\n'), unseen.subarray(0, -1).lastIndexOf('\r'));
  return last < 0 ? 0 : from + last + 1;
}

/** A few damaged letters are ordinary in a large corpus. A file in another encoding would lose all its marked words. */
class EncodingCheck {
  private sound = 0;
  private damaged = 0;
  private line?: number;

  constructor(private readonly file: string) {}

  look(lines: string[], first: number, valid: boolean): void {
    lines.forEach((text, index) => {
      if (!valid && text.includes('\ufffd')) {
        this.damaged++;
        this.line ??= first + index;
      }
      if (/[\x80-\ufffc]/.test(text)) this.sound++;
    });
    if (this.damaged >= ENOUGH_LINES) this.refuseIfMostlyDamaged();
  }

  finish(task: Task): void {
    const { file, line, damaged } = this;
    this.refuseIfMostlyDamaged();
    if (damaged > 0)
      task.warn(`${describePlace({ file, line })}: Some letters are damaged (lines affected: ${damaged}).`);
  }

  private refuseIfMostlyDamaged(): void {
    const { file, line } = this;
    if (this.damaged > this.sound) throw inputError({ file, line }, 'The text is not in UTF-8.', SAVE_AS_UTF8);
  }
}
