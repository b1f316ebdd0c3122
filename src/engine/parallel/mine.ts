import { range } from '../../compute/matrix';
import { minePairs } from '../../corpus/mining/miner';
import { sentencesOf } from '../../corpus/sentences';
import { TextEncoding, type Bitext, type EncodedText } from '../../corpus/word-alignment/bitext';
import { LONGEST_SENTENCE } from '../../corpus/word-alignment/jump-chain';
import { writeOutput } from '../../formats/files/output-file';
import { looksSwapped } from '../../formats/lexicons/orientation';
import { readTextLines } from '../../formats/text/text-lines';
import { guardOutput } from '../../project/output-guard';
import { Project } from '../../project/project';
import { AfaraError, inputError } from '../../protocol/errors';
import { DEFAULT_MINING, type MiningOptions } from '../../protocol/parallel';
import { bothSides, bothSidesInTurn, type Sides } from '../../protocol/sides';
import { listingWarnings, type Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { repairSpelling } from '../../text/repair';
import { tokenize } from '../../text/tokenize';
import type { Vocabulary } from '../../text/vocabulary';
import type { Job } from '../jobs';
import { currentModel } from '../model/store';
import { miningDictionary } from './mining-dictionary';
import { mappedWords } from './project-clues';

/** Every sentence is compared with every other, so time grows with the square of this. */
const MOST_SENTENCES = 300_000;
const LEAST_SENTENCES = 10;
/** Enough to tell the two languages apart. */
const COMMON_WORDS = 100;

export const mine: Job<'mine'> = async (request, task) => {
  const { texts: paths, out } = request;
  const {
    minLength = DEFAULT_MINING.minLength,
    maxLength = DEFAULT_MINING.maxLength,
    threshold = DEFAULT_MINING.threshold,
  } = request;
  if (minLength > maxLength) throw new AfaraError('usage', 'The least length of a sentence is more than the greatest.');
  const project = await Project.open(request.project);
  await guardOutput(out, [...paths.source, ...paths.target], project);
  const mining = listingWarnings(task);
  const read = await bothSidesInTurn((side) =>
    readSentences(paths[side], project.languages[side], { minLength, maxLength }, mining),
  );
  const sentences = bothSides((side) => read[side].sentences);
  const texts = bothSides((side) => read[side].text);

  const model = await currentModel(project, task);
  const { health, reason, nextStep } = model.summary;
  if (health === 'failed') throw inputError({ file: project.file }, `The alignment failed. ${reason}`, nextStep);
  if (areSwapped(texts, model.vocabularies)) {
    const cause = `The two texts are in the wrong order: this one is not in the source language of ${project.name}.`;
    throw inputError({ file: paths.source[0] }, cause, 'Exchange them.');
  }
  task.report({ stage: 'Translating the words' });
  const dictionary = await miningDictionary(
    model,
    bothSides((side) => texts[side].vocabulary),
  );
  const mapped = await bothSidesInTurn((side) => mappedWords(model, side, texts[side].vocabulary.words));
  const mined = await minePairs(
    { sentences, encoded: texts },
    { mapped, dictionary },
    project.settings.options.seed,
    task,
  );

  const lines = mined
    .filter(({ score }) => score >= threshold)
    .map(
      ({ source, target, score }) => `${sentences.source[source]}\t${sentences.target[target]}\t${score.toFixed(3)}\n`,
    );
  if (lines.length === 0)
    mining.warn(
      'No pair scored high enough. The texts may be unrelated; if not, check more entries or lower the threshold.',
    );

  await writeOutput(out, lines.join(''));
  return {
    out,
    sentences: bothSides((side) => sentences[side].length),
    pairs: lines.length,
    warnings: mining.warnings,
  };
};

function areSwapped({ source, target }: Bitext, vocabularies: Sides<Vocabulary>): boolean {
  const common = Math.min(source.vocabulary.size, target.vocabulary.size, COMMON_WORDS);
  const words = Array.from(range(common), (row) => ({
    source: source.vocabulary.words[row],
    target: target.vocabulary.words[row],
  }));
  return looksSwapped(words, { languages: bothSides((side) => vocabularies[side].language), vocabularies }) === true;
}

/** Each sentence once: a repeat would be its own nearest rival, and lose its margin. */
async function readSentences(
  paths: string[],
  language: Language,
  { minLength, maxLength }: Omit<MiningOptions, 'threshold'>,
  task: Task,
): Promise<{ sentences: string[]; text: EncodedText }> {
  const sentences = new Map<string, string>();
  const encoding = new TextEncoding(language);
  for await (const lines of readTextLines(paths, task)) {
    for (const { file, line, text } of lines) {
      for (const sentence of sentencesOf(text.replaceAll('\t', ' '), maxLength)) {
        const repaired = repairSpelling(sentence, language);
        const { length } = repaired.normalize();
        if (length < minLength || length > maxLength) continue;
        const words = tokenize(repaired, language).map((token) => token.text);
        const key = language.key(words.join(' '));
        if (words.length === 0 || words.length > LONGEST_SENTENCE || sentences.has(key)) continue;
        if (sentences.set(key, sentence).size > MOST_SENTENCES) {
          const cause = `A text to mine may have at most ${MOST_SENTENCES.toLocaleString('en')} different sentences.`;
          throw inputError({ file, line }, cause, 'Split the texts, by date or by subject, and mine each part.');
        }
        encoding.add(words);
      }
    }
  }
  // A margin needs rivals.
  if (sentences.size < LEAST_SENTENCES) {
    const cause = `Mining needs ${LEAST_SENTENCES} sentences of ${minLength} to ${maxLength} characters, and this has ${sentences.size}.`;
    throw inputError({ file: paths[0] }, cause, 'Give each sentence a line of its own, or change the length limits.');
  }
  return { sentences: [...sentences.values()], text: encoding.finish() };
}
