import { TextEncoding, type Bitext } from '../../corpus/word-alignment/bitext';
import { LONGEST_SENTENCE } from '../../corpus/word-alignment/jump-chain';
import { streamParallel, type ParallelReading } from '../../formats/parallel/parallel-text';
import { describePlace, inputError, type Place } from '../../protocol/errors';
import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { tokenize } from '../../text/tokenize';

export interface BitextReading extends Pick<ParallelReading, 'vocabularies'> {
  /** Takes tokens as they stand between spaces. */
  tokenized?: boolean;
  /** Is shown the tokens of each pair in turn. */
  visit?: (tokens: Sides<string[]>) => void;
}

/** A sentence pair for each line or verse. One that cannot be aligned is empty on both sides. */
export async function readBitext(
  paths: string[],
  languages: Sides<Language>,
  task: Task,
  { vocabularies, tokenized, visit }: BitextReading,
): Promise<Bitext> {
  const split = (text: string, language: Language): string[] =>
    tokenized ? (text.match(/[^ \t]+/g) ?? []) : tokenize(text, language).map((token) => token.text);
  const encodings = bothSides((side) => new TextEncoding(languages[side]));
  const overlong: Place[] = [];
  for await (const batch of streamParallel(paths, languages, task, { vocabularies, asWritten: tokenized })) {
    for (const pair of batch) {
      let tokens = bothSides((side) => (pair ? split(pair[side].text, languages[side]) : []));
      const long = SIDES.find((side) => tokens[side].length > LONGEST_SENTENCE);
      if (pair && long) overlong.push(pair[long].place);
      if (long || SIDES.some((side) => tokens[side].length === 0)) tokens = { source: [], target: [] };
      for (const side of SIDES) encodings[side].add(tokens[side]);
      visit?.(tokens);
    }
  }
  const bitext = bothSides((side) => encodings[side].finish());
  const limit = `more than ${LONGEST_SENTENCE} words`;
  if (bitext.source.tokens.length === 0) {
    const cause = overlong.length > 0 ? `The sentences have ${limit}.` : 'No pair has words in both languages.';
    throw inputError(overlong.at(0) ?? { file: paths[0] }, cause, 'Give each sentence or verse a line of its own.');
  }
  if (overlong.length > 0)
    task.warn(
      `${describePlace(overlong[0])}: Skipped a sentence of ${limit} (sentences affected: ${overlong.length}).`,
    );
  return bitext;
}
