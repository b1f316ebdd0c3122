import { evenSample } from '../../compute/sampling';
import { inputError } from '../../protocol/errors';
import { bothSides, SIDES, type Pair, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { repairSpelling } from '../../text/repair';
import { tokenize } from '../../text/tokenize';
import type { Vocabulary } from '../../text/vocabulary';
import { looksSwapped } from '../lexicons/orientation';
import { openPath, type BothLanguages } from './forms';
import type { Batch, SentencePair } from './sentence-pair';
import { pairTexts } from './two-texts';

/** About 25 Bibles. */
const MOST_CHARACTERS = 120e6;

export interface ParallelReading {
  /** They show when a file has its languages the other way round. */
  vocabularies?: Sides<Vocabulary>;
  /** Leaves out even the safe repairs, which can change the number of tokens. */
  asWritten?: boolean;
}

/** All the sentence pairs of `paths`, and the number of lines or verses that gave none. */
export async function readParallel(
  paths: string[],
  languages: Sides<Language>,
  task: Task,
  reading?: ParallelReading,
): Promise<{ pairs: SentencePair[]; skipped: number }> {
  const pairs: SentencePair[] = [];
  let skipped = 0;
  for await (const batch of streamParallel(paths, languages, task, reading)) {
    for (const pair of batch) {
      if (pair) pairs.push(pair);
      else skipped++;
    }
  }
  return { pairs, skipped };
}

/** Each path holds both languages, or is the first of two that hold one each, source first. */
export async function* streamParallel(
  paths: string[],
  languages: Sides<Language>,
  task: Task,
  { vocabularies, asWritten }: ParallelReading = {},
): AsyncGenerator<Batch> {
  let characters = 0;
  for (const { path, batches, headingRows = 0 } of await openAll(paths, languages, task)) {
    let swapped: boolean | undefined;
    let [pairs, skipped] = [0, -headingRows];
    for await (const batch of batches) {
      const whole = batch.filter((pair) => pair !== undefined);
      if (whole.length > 0) swapped ??= isSwapped(path, whole, { languages, vocabularies }, task);
      for (const pair of whole) {
        if (swapped) [pair.source, pair.target] = [pair.target, pair.source];
        if (!asWritten) for (const side of SIDES) pair[side].text = repairSpelling(pair[side].text, languages[side]);
        characters += Math.max(pair.source.text.length, pair.target.text.length);
      }
      if (characters > MOST_CHARACTERS) {
        const cause = `Parallel text may have at most ${MOST_CHARACTERS / 1e6} million characters in each language.`;
        throw inputError({ file: path }, cause, 'Use a part of it.');
      }
      pairs += whole.length;
      skipped += batch.length - whole.length;
      yield batch;
    }
    if (pairs === 0)
      throw inputError({ file: path }, 'Nothing here has text in both languages.', 'Choose another file.');
    if (skipped > 0)
      task.warn(`${path}: Skipped ${skipped} of ${pairs + skipped} lines or verses, which are empty or unmatched.`);
  }
}

async function openAll(paths: string[], languages: Sides<Language>, task: Task): Promise<BothLanguages[]> {
  const opened: BothLanguages[] = [];
  for (let index = 0; index < paths.length; index++) {
    const source = await openPath(paths[index], languages, task);
    if ('batches' in source) {
      opened.push(source);
      continue;
    }
    const target = ++index < paths.length ? await openPath(paths[index], languages, task) : undefined;
    if (!target || 'batches' in target) {
      throw inputError(
        { file: source.path },
        'This holds one language, and its translation does not follow it.',
        'Give the translation as the next file, or put both languages on each line with a tab between them. A table with commas or semicolons must be named .csv.',
      );
    }
    opened.push({ path: `${source.path} and ${target.path}`, batches: pairTexts({ source, target }, task) });
  }
  return opened;
}

/** Vocabularies settle it. Letters only raise a doubt, since a language may use any of another's. */
function isSwapped(
  path: string,
  pairs: SentencePair[],
  { languages, vocabularies }: ParallelReading & { languages: Sides<Language> },
  task: Task,
): boolean {
  const words = evenSample(pairs).flatMap((pair): Pair[] => {
    const { source, target } = bothSides((side) => tokenize(pair[side].text, languages[side]));
    return source.slice(0, target.length).map(({ text }, index) => ({ source: text, target: target[index].text }));
  });
  if (vocabularies && looksSwapped(words, { languages, vocabularies })) {
    task.warn(`${path}: The target language comes first, so the two sides were read the other way round.`);
    return true;
  }
  if (looksSwapped(words, { languages })) {
    const { source, target } = bothSides((side) => languages[side].info.name);
    task.warn(`${path}: By its letters the first side is ${target}, not ${source}. If so, exchange the two languages.`);
  }
  return false;
}
