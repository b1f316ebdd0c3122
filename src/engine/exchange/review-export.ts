import { extname } from 'node:path';
import { reviewSheet } from '../../formats/lexicons/review-sheet';
import { writeSheet } from '../../formats/table/sheet';
import { readLexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import type { ExportOptions } from '../../protocol/exchange';
import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Entry } from '../../protocol/verdicts';
import { counted } from '../../protocol/wording';
import { loadConcordance } from '../parallel/concordance';
import { rankQueue } from '../review/answers';
import { Dictionary } from '../review/dictionary';
import { languageWord, type PreparedExport } from './prepared-export';
import { Proposer, soundModel } from './proposals';

/** About a day's work, at 40 seconds a judgment. */
const DEFAULT_HEADWORDS = 200;
const DEFAULT_CANDIDATES = 3;

/** The first headwords of the queue, for a colleague without VS Code. */
export async function prepareReviewSheet(
  project: Project,
  options: ExportOptions,
  task: Task,
): Promise<PreparedExport> {
  const { side = 'source', top = DEFAULT_CANDIDATES, headwords = DEFAULT_HEADWORDS, minConfidence, reviewer } = options;
  const model = await soundModel(project, task);
  const lexicon = await readLexicon(project, task);
  const dictionary = new Dictionary({ lexicon }, model);
  const { ranked, ofPool } = await rankQueue(dictionary, side, headwords);
  const isTooDoubtful = (key: string): boolean => (ofPool.get(key)?.at(0)?.confidence ?? 1) < (minConfidence ?? 0);
  const keys = ranked.filter((key) => dictionary.awaitsVerdict(side, key) && !isTooDoubtful(key)).slice(0, headwords);
  const articles = await new Proposer(model, lexicon, side, { top, minConfidence }).articles(keys);
  const entries = articles.flatMap((article) => article.entries);
  const { languages } = project;
  return {
    filesFor: (file) => [file],
    summary: () => ({
      format: 'review',
      side,
      entries: 0,
      proposals: entries.length,
      leftOut: [],
      contents: `${counted(entries.length, 'proposal')} to review, for the first ${counted(articles.length, `${languageWord(languages[side])}headword`)} of the queue`,
    }),
    async write(file) {
      const kind = (['csv', 'tsv'] as const).find((each) => extname(file).toLowerCase() === `.${each}`) ?? 'xlsx';
      await writeSheet(kind, file, reviewSheet(await withExamples(entries, project, task), languages, side, reviewer));
    },
  };
}

/** A score cannot be checked, and a sentence can: a translated one where there is one, or else one for each word. */
async function withExamples(entries: Entry[], project: Project, task: Task): Promise<Entry[]> {
  task.report({ stage: 'Finding examples' });
  const concordance = await loadConcordance(project);
  return entries.map(({ source, target, ...rest }) => {
    const words = { source, target };
    const both = concordance.examples(words, 1).at(0);
    const example = bothSides((side) => (both ?? concordance.examples({ [side]: words[side] }, 1).at(0))?.[side]?.text);
    return { ...words, ...rest, example };
  });
}
