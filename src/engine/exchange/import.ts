import type { ListedPair, WordList } from '../../formats/lexicons/listing';
import { readWordList } from '../../formats/lexicons/word-list';
import type { Lexicon } from '../../project/lexicon';
import { Project } from '../../project/project';
import { cachedVocabularies } from '../../project/vector-cache';
import { nameOf } from '../../project/verdict-index';
import { openLog, reviewerName, type VerdictLog } from '../../project/verdict-log';
import { inputError } from '../../protocol/errors';
import type { ImportRequest, ImportSummary, RowProblem } from '../../protocol/exchange';
import { SIDES, type Sides } from '../../protocol/sides';
import { listingWarnings, type Task } from '../../protocol/task';
import { describePair } from '../../protocol/wording';
import type { Vocabulary } from '../../text/vocabulary';
import type { Job } from '../jobs';
import { importLog, isLog } from './import-log';
import { planList, planReview } from './import-plan';
import { rememberImport } from './overwrite-guard';

interface Importer {
  reviewer: string;
  /** Who filled in a review sheet that does not say. */
  colleague?: string;
}

export const previewImport: Job<'previewImport'> = (request, task) => runImport(request, undefined, task);

export const importFile: Job<'importFile'> = (request, task) => runImport(request, request, task);

/** With no importer, nothing is saved. */
async function runImport(request: ImportRequest, importer: Importer | undefined, outer: Task): Promise<ImportSummary> {
  const task = listingWarnings(outer);
  const project = await Project.open(request.project);
  const log = openLog(project, task);
  const outcome = (await isLog(request.file))
    ? await importLog(log, request.file, importer !== undefined, task)
    : await importList(project, log, request, importer, task);
  return { ...outcome, warnings: task.warnings };
}

async function importList(
  project: Project,
  log: VerdictLog,
  request: ImportRequest,
  importer: Importer | undefined,
  task: Task,
): Promise<Omit<ImportSummary, 'warnings'>> {
  const { lexicon } = log;
  const { file, columns, sheet, side } = request;
  const vocabularies = await cachedVocabularies(project);
  const list = await readWordList(file, { languages: project.languages, vocabularies, columns, sheet, side }, task);
  const pairs = usablePairs(list, lexicon);
  if (importer && !list.review && !pairs.length && !list.unusable.some(({ headword }) => headword))
    refuseEmpty(list, file);
  const typedName = list.review ? colleagueOf(list, importer, file) : importer?.reviewer;
  const reviewer = typedName && reviewerName(typedName);
  const { verdicts, known, conflicts } = list.review
    ? planReview(lexicon, list.review.verdicts, reviewer)
    : planList(lexicon, pairs, list.unusable, reviewer);
  if (importer && reviewer !== undefined) {
    await rememberImport(project, file);
    if (verdicts.length) log.record(reviewer, verdicts, 'import');
  }
  const notAnchors = vocabularies ? pairs.flatMap((pair) => anchorProblem(pair, vocabularies) ?? []) : [];
  if (pairs.length && notAnchors.length === pairs.length && !list.review)
    task.warn(`${file}: No pair is in the vocabularies. Check its languages and their order; an import can be undone.`);
  return {
    format: list.format,
    entries: list.entries,
    pairs: pairs.length,
    added: verdicts.length,
    known,
    anchors: vocabularies && pairs.length - notAnchors.length,
    notAnchors,
    unusable: list.unusable.map(({ line, text, reason }) => ({ line, text, reason })).sort((a, b) => a.line - b.line),
    conflicts,
    reviewer: list.review && reviewer,
    table: list.table,
  };
}

/** Each pair once, as first typed, with whatever its repeats add. A word of only invisible characters is none. */
function usablePairs(list: WordList, lexicon: Lexicon): ListedPair[] {
  const distinct = new Map<string, ListedPair>();
  for (const pair of list.pairs) {
    const keys = lexicon.keysOf(pair);
    const first = distinct.get(nameOf(keys));
    if (SIDES.some((side) => !keys[side].trim())) {
      list.unusable.push({ line: pair.line, text: describePair(pair), reason: 'One of its words is invisible.' });
    } else if (first) {
      first.note ??= pair.note;
      first.partOfSpeech ??= pair.partOfSpeech;
      first.example ??= pair.example;
    } else distinct.set(nameOf(keys), { ...pair });
  }
  return [...distinct.values()];
}

function refuseEmpty({ unusable }: WordList, file: string): never {
  const first = unusable.at(0);
  throw inputError(
    { file, line: first?.line },
    `No row gives a pair of words.${first ? ` Its first is "${first.text.slice(0, 60)}". ${first.reason}` : ''}`,
    'A word list has a word and its translation on each row, parted by a tab, or in two columns of a spreadsheet.',
  );
}

/** Verdicts under the wrong name would pass for the importer's own, and could replace them. */
function colleagueOf({ review }: WordList, importer: Importer | undefined, file: string): string | undefined {
  if (review?.reviewer || !importer) return review?.reviewer;
  if (importer.colleague !== undefined) return importer.colleague;
  throw inputError(
    { file },
    'This review sheet does not say who filled it in.',
    'Type their name in it beside "Your name:", or give it on the command line with --reviewer.',
  );
}

function anchorProblem(pair: ListedPair, vocabularies: Sides<Vocabulary>): RowProblem | undefined {
  const causes = SIDES.filter((side) => vocabularies[side].rowOf(pair[side]) === undefined).map((side) => {
    const isPhrase = vocabularies[side].language.key(pair[side]).includes(' ');
    return `"${pair[side]}" ${isPhrase ? 'is a phrase with' : 'has'} no vector.`;
  });
  return causes.length ? { line: pair.line, text: describePair(pair), reason: causes.join(' ') } : undefined;
}
