import { open } from 'node:fs/promises';
import type { ListedPair, WordList } from '../../formats/lexicons/listing';
import { readWordList } from '../../formats/lexicons/word-list';
import { readLimited } from '../../formats/whole-file';
import { nameOf, readLexicon, type Lexicon } from '../../project/lexicon';
import { parseLog } from '../../project/log/lines';
import { Project } from '../../project/project';
import { cachedVectors } from '../../project/vector-cache';
import { importLog, recordVerdicts } from '../../project/verdict-log';
import { inputError } from '../../protocol/errors';
import type { ImportRequest, ImportSummary, RowProblem } from '../../protocol/exchange';
import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import { listingWarnings, type Task } from '../../protocol/task';
import { describePair } from '../../protocol/wording';
import type { Vocabulary } from '../../text/vocabulary';
import type { Job } from '../jobs';
import { planList, planReview } from './import-plan';
import { rememberImport } from './overwrite-guard';

/** Enough to hold a whole record, even after a damaged first line. */
const LOG_PROBE_BYTES = 64 * 1024;

/** `assumed` says that nobody chose the name. */
interface Importer {
  reviewer: string;
  assumed?: boolean;
}

type Outcome = Omit<ImportSummary, 'warnings'>;

export const previewImport: Job<'previewImport'> = (request, task) => runImport(request, undefined, task);

export const importFile: Job<'importFile'> = (request, task) => runImport(request, request, task);

/** With no importer, nothing is saved. */
async function runImport(request: ImportRequest, importer: Importer | undefined, outer: Task): Promise<ImportSummary> {
  const task = listingWarnings(outer);
  const project = await Project.open(request.project);
  const lexicon = await readLexicon(project, task);
  const outcome = (await isLog(request.file))
    ? await mergeLog(project, lexicon, request.file, importer !== undefined, task)
    : await importList(project, lexicon, request, importer, task);
  return { ...outcome, warnings: task.warnings };
}

async function isLog(file: string): Promise<boolean> {
  const handle = await open(file).catch(() => undefined);
  const start = await handle?.read(Buffer.alloc(LOG_PROBE_BYTES)).catch(() => undefined);
  await handle?.close();
  return file.endsWith('.jsonl') || /^\W*\{"formatVersion":\d+,"id":/m.test(start?.buffer.toString('latin1') ?? '');
}

async function mergeLog(project: Project, lexicon: Lexicon, file: string, save: boolean, task: Task): Promise<Outcome> {
  const { records, problems } = parseLog(file, await readLimited(file));
  const distinct = [...new Map(records.map((record) => [record.id, record])).values()];
  const known = distinct.filter((record) => lexicon.history.has(record)).length;
  // A file with no records is refused by the merge, which then saves nothing.
  if (save || !records.length) await importLog(project, file);
  for (const problem of problems) task.warn(problem);
  const before = lexicon.disagreements().length;
  lexicon.add(distinct);
  const disagreements = lexicon.disagreements().length - before;
  if (disagreements > 0)
    task.warn(`New disagreements between reviewers: ${disagreements}. Settle them in the workbench.`);
  const pairs = distinct.flatMap((record) =>
    record.type === 'verdict' && 'source' in record.verdict ? nameOf(lexicon.keysOf(record.verdict)) : [],
  );
  return {
    format: 'log',
    entries: distinct.length,
    pairs: new Set(pairs).size,
    added: distinct.length - known,
    known,
    notAnchors: [],
    unusable: [],
    conflicts: [],
  };
}

async function importList(
  project: Project,
  lexicon: Lexicon,
  request: ImportRequest,
  importer: Importer | undefined,
  task: Task,
): Promise<Outcome> {
  const { file, columns, sheet, side } = request;
  const vectors = await cachedVectors(project);
  const vocabularies = vectors && bothSides((each) => vectors[each].vocabulary);
  const list = await readWordList(file, { languages: project.languages, vocabularies, columns, sheet, side }, task);
  const pairs = usablePairs(list, lexicon);
  if (importer && !list.review && !pairs.length && !list.unusable.some(({ headword }) => headword))
    refuseEmpty(list, file);
  const reviewer = list.review ? colleagueOf(list, importer, file) : importer?.reviewer;
  const { verdicts, known, conflicts } = list.review
    ? planReview(lexicon, list.review.verdicts, reviewer)
    : planList(lexicon, pairs, list.unusable, reviewer);
  if (importer && reviewer !== undefined && verdicts.length) {
    await rememberImport(project, file);
    await recordVerdicts(project, reviewer, verdicts, 'import');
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
  if (!importer.assumed) return importer.reviewer;
  throw inputError(
    { file },
    'This review sheet does not say who filled it in.',
    'Type their name in it beside "Your name:", or give it with --reviewer.',
  );
}

function anchorProblem(pair: ListedPair, vocabularies: Sides<Vocabulary>): RowProblem | undefined {
  const causes = SIDES.filter((side) => vocabularies[side].rowOf(pair[side]) === undefined).map((side) => {
    const isPhrase = vocabularies[side].language.key(pair[side]).includes(' ');
    return `"${pair[side]}" ${isPhrase ? 'is a phrase with' : 'has'} no vector.`;
  });
  return causes.length ? { line: pair.line, text: describePair(pair), reason: causes.join(' ') } : undefined;
}
