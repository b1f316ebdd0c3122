import { describePlace, inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { checkDimensions, checkWordCount } from './limits';

const CHECK_ROOM_EVERY = 2 ** 16;
/** With this many bad rows and fewer good ones, the fault is the file's and not a row's. */
const TOO_MANY_FAULTS = 100;
const FAULTS = {
  malformed: 'the line is not a word followed by the right number of numbers',
  infinite: 'the vector holds NaN or infinity',
  zero: 'the vector is all zeros',
  encoding: 'the word is not valid UTF-8',
};

export interface VectorRequest {
  language: Language;
  maxWords: number;
  /** Takes each kept vector with its length, and must copy it. */
  keep: (values: Float32Array, length: number) => void;
}

/** Decides, for every format alike, which rows become words, and accounts for the rest. */
export class Collector {
  /** A reader fills this, then calls `add`. */
  readonly values: Float32Array;
  readonly words = new Set<string>();
  private rows = 0;
  private readonly faults = new Map<keyof typeof FAULTS, { count: number; word: string; line?: number }>();

  constructor(
    readonly file: string,
    private readonly header: { words?: number; dimensions: number },
    private readonly request: VectorRequest,
  ) {
    checkDimensions(file, header.dimensions);
    checkWordCount(file, Math.min(header.words ?? 0, request.maxWords), header.dimensions);
    this.values = new Float32Array(header.dimensions);
  }

  get full(): boolean {
    return this.words.size >= this.request.maxWords;
  }

  readonly progress = (): number => this.words.size / this.request.maxWords;

  /** Whether the word was kept. Of the rows that spell one word the first wins, being the most frequent. */
  add(word: string, line?: number): boolean {
    const length = lengthOf(this.values);
    const fault = word.includes('\ufffd') ? 'encoding' : length === 0 ? 'zero' : !isFinite(length) && 'infinite';
    if (fault) {
      this.skip(fault, word, line);
      return false;
    }
    this.rows++;
    const key = this.request.language.key(word);
    const known = this.words.size;
    if (key === '' || this.words.add(key).size === known) return false;
    if (known % CHECK_ROOM_EVERY === 0) checkWordCount(this.file, known, this.values.length);
    this.request.keep(this.values, length);
    return true;
  }

  skip(fault: keyof typeof FAULTS, word: string, line?: number): void {
    this.rows++;
    const tally = this.faults.get(fault) ?? { count: 0, word: word.slice(0, 40), line };
    this.faults.set(fault, tally);
    if (++tally.count >= TOO_MANY_FAULTS && fault === 'malformed') this.refuseIfMostlyFaulty();
  }

  /** Reports what was left out, or refuses the file. */
  finish(task: Task): void {
    const { file, rows, header } = this;
    this.refuseIfMostlyFaulty();
    if (this.words.size === 0)
      throw inputError({ file }, 'The file holds no usable vector.', 'Make or download it again.');
    for (const [fault, { count, word, line }] of this.faults) {
      const others = count > 1 ? `, and ${count - 1} more like it,` : '';
      task.warn(`${describePlace({ file, line })}: "${word}"${others} was skipped: ${FAULTS[fault]}.`);
    }
    if (!this.full && rows < (header.words ?? 0))
      task.warn(
        `${file}: The header promises ${header.words} words, but there are ${rows}. The file may be cut short.`,
      );
  }

  private refuseIfMostlyFaulty(): void {
    const { file, words, values } = this;
    const [malformed, encoding] = [this.faults.get('malformed'), this.faults.get('encoding')];
    if (malformed && malformed.count > words.size) {
      const cause = `Most lines are not a word followed by ${values.length} numbers.`;
      throw inputError(
        { file, line: malformed.line },
        cause,
        'Check the dimensions on the first line, or make the file again.',
      );
    }
    // word2vec cuts the odd long word in the middle of a letter; a wrong encoding spoils every word beyond ASCII.
    const beyondAscii = (): number => [...words].filter((word) => /\P{ASCII}/u.test(word)).length;
    if (encoding && encoding.count > 1 && encoding.count > beyondAscii())
      throw inputError(
        { file, line: encoding.line },
        'The words are not in UTF-8.',
        'Convert the file to UTF-8 or, if it is damaged, copy it again.',
      );
  }
}

export function lengthOf(values: Float32Array): number {
  let even = 0;
  let odd = 0;
  let i = 1;
  for (; i < values.length; i += 2) {
    even += values[i - 1] * values[i - 1];
    odd += values[i] * values[i];
  }
  return Math.sqrt(even + odd + (i === values.length ? values[i - 1] ** 2 : 0));
}
