import { inputError } from '../../protocol/errors';
import { bothSides, bothSidesInTurn, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { readLines } from '../text/lines';
import { listTextFiles } from '../text/text-files';
import { readTextLines } from '../text/text-lines';
import { unquote, type SentenceColumns } from './columns';
import { pairOf, type Batch, type PlacedText } from './sentence-pair';
import { pairVerses, type Verse } from './verses';

/** A file or folder in one language: plain lines, USFM, or a reference and a tab before each verse. */
export type OneLanguage = { path: string } & (
  { form: 'lines' | 'usfm' } | { form: 'references'; columns: SentenceColumns }
);

/** By verse where both texts have references, and otherwise line by line. */
export async function* pairTexts(texts: Sides<OneLanguage>, task: Task): AsyncGenerator<Batch> {
  const { source, target } = texts;
  if (source.form !== 'lines' && target.form !== 'lines') {
    const batch = pairVerses(await bothSidesInTurn((side) => readVerses(texts[side], task)));
    if (!batch.some(Boolean)) {
      const cause = `None of its verses is also in ${source.path}.`;
      throw inputError({ file: target.path }, cause, 'Choose the same books in both languages, under the same names.');
    }
    yield batch;
  } else if (source.form === target.form) {
    const files = await bothSidesInTurn((side) => listTextFiles([texts[side].path]));
    if (files.source.length !== files.target.length) {
      const cause = `It has ${files.target.length} text files, and ${source.path} has ${files.source.length}.`;
      throw inputError({ file: target.path }, cause, 'Give each file its translation, in the same order of names.');
    }
    for (let index = 0; index < files.source.length; index++)
      yield* pairLines(
        bothSides((side) => files[side][index]),
        task,
      );
  } else {
    const [plain, numbered] = source.form === 'lines' ? [source, target] : [target, source];
    const cause = `This has no verse references, so it cannot be paired with ${numbered.path}.`;
    throw inputError({ file: plain.path }, cause, 'Give both languages with references, or both as plain lines.');
  }
}

async function readVerses(text: OneLanguage, task: Task): Promise<Verse[]> {
  const verses: Verse[] = [];
  for await (const lines of readTextLines([text.path], task)) {
    for (const { file, line, text: written, reference } of lines) {
      if (text.form === 'references') {
        const cells = written.split('\t').map(unquote);
        const { sentences, reference: column = 0 } = text.columns;
        verses.push({
          reference: cells[column] ?? '',
          text: cells.slice(sentences[0]).join(' '),
          place: { file, line },
        });
      } else if (reference) {
        verses.push({ reference, text: written, place: { file, line } });
      }
    }
  }
  return verses;
}

async function* pairLines(files: Sides<string>, task: Task): AsyncGenerator<Batch> {
  const { source, target } = bothSides((side) => new LineQueue(files[side], task));
  try {
    while ((await source.fill()) && (await target.fill())) {
      const count = Math.min(source.waiting.length, target.waiting.length);
      const translations = target.waiting.splice(0, count);
      yield source.waiting.splice(0, count).map((line, index) => pairOf(line, translations[index]));
    }
    for (const queue of [source, target]) while (await queue.fill()) queue.waiting.length = 0;
    const shared = Math.min(source.lines, target.lines);
    // Blank lines at the end of the longer file do not count.
    const counts = [source, target].map(({ lastWritten }) => Math.max(lastWritten, shared));
    if (counts[0] === counts[1]) return;
    throw inputError(
      { file: files.target },
      `It has ${counts[1]} lines and ${files.source} has ${counts[0]}, so they cannot be paired line by line.`,
      'Find the line that is missing or split; leave a line empty where it has no translation.',
    );
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

class LineQueue {
  waiting: PlacedText[] = [];
  lines = 0;
  /** The last line so far that is not blank. */
  lastWritten = 0;
  private readonly batches;

  constructor(
    private readonly file: string,
    task: Task,
  ) {
    this.batches = readLines(file, task);
  }

  /** Whether any line is waiting, after reading on if none was. */
  async fill(): Promise<boolean> {
    while (this.waiting.length === 0) {
      const batch = await this.batches.next();
      if (batch.done) return false;
      const { first, lines } = batch.value;
      this.waiting = lines.map((text, index) => ({ text, place: { file: this.file, line: first + index } }));
      this.lines += lines.length;
      this.lastWritten = this.waiting.findLast(({ text }) => /\S/.test(text))?.place.line ?? this.lastWritten;
    }
    return true;
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
  }
}
