import { evenSample } from '../../compute/sampling';
import { bleu } from '../../evaluate/bleu';
import { precisionOf } from '../../evaluate/precision';
import { rankSentences } from '../../evaluate/sentence-retrieval';
import { percent } from '../../evaluate/statistics';
import { joinGlosses } from '../../evaluate/word-by-word';
import { readParallel } from '../../formats/parallel/parallel-text';
import { readLexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { inputError } from '../../protocol/errors';
import type { Query, Scores, SentenceReport } from '../../protocol/evaluation';
import { bothSides, otherSide, SIDES, type Pair, type Side, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Language } from '../../text/language';
import { tokenize } from '../../text/tokenize';
import type { Model } from '../model/model';
import { Glosser } from './glosser';

/** As many as the paper searches among. */
const MAX_SENTENCES = 200_000;

export async function scoreSentences(
  project: Project,
  model: Model,
  { files, side, retrieval }: Query & { files: string[] },
  task: Task,
): Promise<Scores<SentenceReport>> {
  const { languages } = project;
  const all = await readSentences(files, model, task);
  if (all.length > MAX_SENTENCES) task.warn(`${MAX_SENTENCES} of the ${all.length} sentence pairs are used.`);
  const listed = evenSample(all, MAX_SENTENCES).map((text) => ({
    text,
    keys: bothSides((each) => keysOf(text[each], languages[each])),
  }));
  const hasVector = (keys: Sides<string[]>, each: Side): boolean =>
    keys[each].some((key) => model.vocabularies[each].rowOfKey(key) !== undefined);
  const covered = listed.filter(({ keys }) => SIDES.every((each) => hasVector(keys, each)));
  const learnedFrom = await ownSentences(project, model, side, task);
  const scored = covered.filter(({ keys }) => !learnedFrom.has(keys[side].join(' ')));
  if (scored.length === 0) throw nothingToScore(files[0], covered.length > 0);

  task.report({ stage: 'Searching for the translations of sentences' });
  // The learned ranker knows words only.
  const search = retrieval === 'best' ? 'csls' : retrieval;
  const ranks = await rankSentences(
    scored.map(({ keys }) => keys),
    model,
    side,
    search,
  );

  task.report({ stage: 'Translating word by word' });
  const glosser = new Glosser(await readLexicon(project, task), model, { side, retrieval });
  const glossed = await glosser.gloss(scored.map(({ text }) => text[side]));
  const across = otherSide(side);
  return {
    kind: 'sentences',
    retrieval: search,
    sentences: scored.length,
    listed: listed.length,
    coverage: percent(covered.length / listed.length),
    leaked: covered.length - scored.length,
    ...precisionOf(ranks),
    bleu: bleu(
      glossed.map((pieces) => keysOf(joinGlosses(pieces), languages[across])),
      scored.map(({ keys }) => keys[across]),
    ),
  };
}

async function readSentences(files: string[], { vocabularies }: Model, task: Task): Promise<Pair[]> {
  const languages = bothSides((side) => vocabularies[side].language);
  const { pairs } = await readParallel(files, languages, task, { vocabularies });
  return pairs.map((pair) => bothSides((side) => pair[side].text));
}

/** The sentences of the project's parallel text, which the alignment has learned from. */
async function ownSentences(project: Project, model: Model, side: Side, task: Task): Promise<Set<string>> {
  const { parallel } = project.settings.inputs;
  const pairs = parallel.length > 0 ? await readSentences(parallel, model, task) : [];
  return new Set(pairs.map((pair) => keysOf(pair[side], project.languages[side]).join(' ')));
}

function keysOf(text: string, language: Language): string[] {
  return tokenize(text, language).map((token) => language.key(token.text));
}

function nothingToScore(file: string, leaked: boolean): Error {
  return leaked
    ? inputError({ file }, "These sentences are all in the project's own parallel text.", 'Test on other sentences.')
    : inputError(
        { file },
        'No pair of sentences has a word with a vector on both sides.',
        "Check that these are the project's two languages.",
      );
}
