import { centred } from '../../align/centring';
import { Matrix } from '../../compute/matrix';
import { Random } from '../../compute/random';
import { scaledRightVectors } from '../../compute/truncated-svd';
import { AfaraError, inputError } from '../../protocol/errors';
import type { Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { Contexts } from './contexts';
import { findOccurrences, type CorpusWord } from './occurrences';
import { findPhrases } from './phrases';
import { borrowFromRelatives } from './subwords';
import { MAX_TOKENS, TokenStream, type Corpus } from './token-stream';

const DEFAULT_DIMENSIONS = 100;
const MAX_DIMENSIONS = 1000;
/** Keeps the vectors in one buffer of well under 1 GiB. */
const MAX_NUMBERS = 120_000_000;
const MIN_WORDS = 10;
const LITTLE_TEXT = 100_000;
/** How often a word must occur to get a vector, by the number of running words: a small text can spare few. */
const MIN_COUNTS = [
  { below: 5000, least: 1 },
  { below: LITTLE_TEXT, least: 2 },
  { below: 5_000_000, least: 3 },
  { below: Infinity, least: 5 },
];
/** The axes are fitted to the most frequent words, and the rest are projected onto them, this many at a time. */
const FITTED_WORDS = 10_000;
/** A word seen this often has half a say in the axes. */
const HALF_SAY_AT_COUNT = 20;
/** Vectors are U·S to this power. */
const SINGULAR_POWER = 0.75;
/** Any seed gives nearly the same axes, so a project's seed need not cost a new training. */
const SEED = 1;

export interface TrainingRequest {
  /** What to call the text in messages. */
  name: string;
  /** Batches of lines, as written. */
  lines: AsyncIterable<{ text: string }[]> | Iterable<{ text: string }[]>;
  language: Language;
  dimensions?: number;
  maxWords: number;
}

export interface TrainedVectors extends Pick<Corpus, 'capitals'> {
  /** Keys of words and phrases, most frequent first. */
  words: string[];
  counts: Float64Array;
  /** Of unit length. */
  vectors: Matrix;
  tokens: number;
  phrases: number;
}

/** Counts the contexts of each word and phrase, and reduces them to their main axes. */
export async function trainVectors(request: TrainingRequest, task: Task): Promise<TrainedVectors> {
  const { dimensions = DEFAULT_DIMENSIONS, maxWords } = request;
  if (dimensions > MAX_DIMENSIONS) throw new AfaraError('usage', `Set --dim to ${MAX_DIMENSIONS} or fewer.`);
  const { corpus, tokens } = await readCorpus(request, task);
  const words = findOccurrences(corpus);
  // Phrases take only the room that words leave, and are no part of any word's contexts.
  const room = maxWords - words.length;
  const phrases = room > 0 ? findPhrases(corpus, words).slice(0, room) : [];
  const headwords = [...words, ...phrases];
  if (headwords.length * dimensions > MAX_NUMBERS) {
    const remedy = `Set --max-words to ${Math.floor(MAX_NUMBERS / dimensions)} or fewer, or lower --dim.`;
    throw inputError(
      { file: request.name },
      `${headwords.length} words of ${dimensions} dimensions are too many to train.`,
      remedy,
    );
  }

  const stage = `Training vectors on ${request.name}`;
  const projected = await project(new Contexts(corpus), words.length, headwords, dimensions, (fraction) =>
    task.report({ stage, fraction }),
  );
  const vectors = await centred(projected);
  await borrowFromRelatives(words, vectors.slice(0, words.length), tokens);

  const order = headwords.map((_, row) => row).sort((a, b) => headwords[b].count - headwords[a].count);
  return {
    words: order.map((row) => headwords[row].key),
    counts: Float64Array.from(order, (row) => headwords[row].count),
    capitals: corpus.capitals,
    vectors: await centred(vectors.gather(order)),
    tokens,
    phrases: phrases.length,
  };
}

async function readCorpus(
  { name, lines, language, maxWords }: TrainingRequest,
  task: Task,
): Promise<{ corpus: Corpus; tokens: number }> {
  const stream = new TokenStream(language);
  for await (const batch of lines) {
    for (const { text } of batch) stream.add(text);
    if (stream.full) {
      task.warn(`${name}: Only about the first ${MAX_TOKENS / 1e6} million words were used.`);
      break;
    }
  }
  const tokens = stream.size;
  const [{ least }] = MIN_COUNTS.filter(({ below }) => tokens < below);
  const corpus = stream.finish(least, maxWords);
  if (corpus.words.length < Math.min(MIN_WORDS, maxWords))
    throw inputError(
      { file: name },
      `There is too little text to train vectors on: ${tokens} words.`,
      'Give running text, the more the better.',
    );
  if (!corpus.tokens.some((token, at) => token >= 0 && corpus.tokens[at + 1] >= 0))
    throw inputError(
      { file: name },
      'This is a list with one word on each line.',
      'Give running text to train vectors on.',
    );
  if (tokens < LITTLE_TEXT)
    task.warn(`${name}: ${tokens} words is little text, so the vectors will be poor. Aim for half a million or more.`);
  return { corpus, tokens };
}

async function project(
  contexts: Contexts,
  words: number,
  headwords: CorpusWord[],
  rank: number,
  report: (fraction: number) => void,
): Promise<Matrix> {
  const fitted = Math.min(words, FITTED_WORDS);
  report(0);
  let rows = contexts.describe(headwords.slice(0, fitted), ({ count }) =>
    Math.sqrt(count / (count + HALF_SAY_AT_COUNT)),
  );
  report(0.3);
  const axes = await scaledRightVectors(rows, { rank, power: SINGULAR_POWER - 1, random: new Random(SEED) }, (done) =>
    report(0.3 + 0.5 * done),
  );
  const projected = new Matrix(headwords.length, rank);
  for (let start = 0; start < headwords.length; start += rows.rows) {
    if (start > 0) rows = contexts.describe(headwords.slice(start, start + FITTED_WORDS));
    projected.data.set((await rows.times(axes)).data, start * rank);
    report(0.8 + (0.2 * (start + rows.rows)) / headwords.length);
  }
  return projected;
}
