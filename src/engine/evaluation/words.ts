import { evenSample } from '../../compute/sampling';
import { calibrationOf } from '../../evaluate/calibration';
import { DEPTH, precisionOf } from '../../evaluate/precision';
import { percent } from '../../evaluate/statistics';
import { testSet, type TestSet } from '../../evaluate/test-set';
import { frequencyBands, markAnswers, misses, type Answer } from '../../evaluate/word-translation';
import { emptyListError, readWordList, warnOfUnusable } from '../../formats/lexicons/word-list';
import type { Project } from '../../project/project';
import { AfaraError, inputError } from '../../protocol/errors';
import type { Calibration, Query, Scores, WordReport } from '../../protocol/evaluation';
import { bothSides, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Model } from '../model/model';

const MAX_IDENTICAL_WORDS = 10_000;

export async function scoreWordList(
  model: Model,
  request: Query & { file: string; calibration?: boolean },
  task: Task,
): Promise<Scores<WordReport>> {
  const { file, side, calibration } = request;
  const set = await readTestSet(model, file, side, task);
  const answers = await answer(model, set, request, task);
  return {
    kind: 'words',
    ...summarize(model, set, answers, request),
    calibration: calibration ? await measureCalibration(model, side, answers) : undefined,
  };
}

export async function scoreIdenticalWords(
  { settings }: Project,
  model: Model,
  { side, retrieval }: Query,
  task: Task,
): Promise<Scores<WordReport>> {
  const { vocabularies, anchors } = model;
  const pairs = vocabularies[side].words.map((word) => bothSides(() => word));
  const set = testSet(pairs, side, vocabularies, anchors);
  if (set.questions.length === 0)
    throw new AfaraError(
      'input',
      'The two sides share no word that is not an anchor. Align two spaces of one language.',
    );
  const { method } = settings.options;
  if (method === 'auto' || (method === 'procrustes' && model.summary.anchors.used === 0)) {
    task.warn(
      'This alignment may have started from identical words, which flatters this score. ' +
        'For a fair one, align by the adversarial method, or by Procrustes on anchors.',
    );
  }
  // The learned ranker sees the spelling, which here is the answer.
  const query: Query = { side, retrieval: retrieval === 'best' ? 'csls' : retrieval };
  const answers = await answer(model, { questions: evenSample(set.questions, MAX_IDENTICAL_WORDS) }, query, task);
  return { kind: 'identical', ...summarize(model, set, answers, query) };
}

export async function readTestSet(model: Model, file: string, side: Side, task: Task): Promise<TestSet> {
  const { vocabularies, anchors } = model;
  const languages = bothSides((each) => vocabularies[each].language);
  const list = await readWordList(file, { languages, vocabularies }, task);
  if (list.pairs.length === 0) throw emptyListError(file);
  warnOfUnusable(list, file, task);
  const set = testSet(list.pairs, side, vocabularies, anchors);
  if (set.questions.length > 0) return set;
  throw set.leaked.length > 0
    ? inputError(
        { file },
        `All ${set.leaked.length} headwords that could be scored are anchors of this alignment, which would flatter it.`,
        'Use a test list that shares no headword with the anchors.',
      )
    : inputError(
        { file },
        `None of its ${set.listed} headwords has a vector and a translation with a vector.`,
        "Check that it lists words of the project's two languages, or load more words.",
      );
}

export async function answer(
  model: Model,
  { questions }: Pick<TestSet, 'questions'>,
  { side, retrieval }: Query,
  task: Task,
): Promise<Answer[]> {
  task.report({ stage: `Translating ${questions.length} test words` });
  const headwords = questions.map(({ headword }) => headword);
  return markAnswers(questions, await model.rank(side, headwords, { top: DEPTH, retrieval }));
}

export function coverageOf({ questions, leaked, listed }: TestSet): number {
  return percent((questions.length + leaked.length) / listed);
}

function summarize(model: Model, set: TestSet, answers: Answer[], query: Query): Omit<Scores<WordReport>, 'kind'> {
  return {
    retrieval: query.retrieval,
    words: answers.length,
    listed: set.listed,
    coverage: coverageOf(set),
    leaked: set.leaked.length,
    ...precisionOf(answers.map(({ rank }) => rank)),
    bands: frequencyBands(answers, model.vocabularies[query.side].size),
    errors: misses(answers),
  };
}

async function measureCalibration(model: Model, side: Side, all: Answer[]): Promise<Calibration> {
  const answers = all.filter(({ proposed }) => proposed.length > 0);
  const headwords = answers.map(({ headword }) => headword);
  const byCsls = await model.rank(side, headwords, { top: 1, retrieval: 'csls' });
  return calibrationOf(
    answers.map(({ rank, proposed }, at) => ({
      right: rank === 1,
      confidence: proposed[0].confidence ?? 0,
      csls: byCsls[at][0].score,
    })),
  );
}
