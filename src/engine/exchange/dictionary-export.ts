import { readdir } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { commonestFirst } from '../../compute/grouping';
import type { Article, ExportedDictionary } from '../../formats/lexicons/dictionary';
import { sideNamed } from '../../formats/lexicons/dictionary-list';
import { fitsMuse } from '../../formats/lexicons/glossaries';
import { dictionaryFiles, writeDictionary, type DictionaryFormat } from '../../formats/lexicons/write-dictionary';
import { readLexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { AfaraError } from '../../protocol/errors';
import type { ExportOptions } from '../../protocol/exchange';
import { otherSide, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Entry } from '../../protocol/verdicts';
import { counted } from '../../protocol/wording';
import { alphabetical, checkedArticles } from './articles';
import { leftOut, unchecked } from './left-out';
import { languageWord, type PreparedExport } from './prepared-export';
import { Proposer, soundModel } from './proposals';

const HEADWORDS_PER_BATCH = 4096;
/** These have headwords, where the other formats have two columns. */
const HEADED_FORMATS: DictionaryFormat[] = ['lift', 'sfm', 'html', 'cldf'];

export async function prepareDictionary(
  project: Project,
  format: DictionaryFormat,
  options: ExportOptions,
  task: Task,
): Promise<PreparedExport> {
  if (format === 'muse' && options.proposals)
    throw new AfaraError('usage', 'MUSE pairs have no place to mark a proposal. Export proposals as TSV.');
  const { languages } = project;
  const lexicon = await readLexicon(project, task);
  const entries = lexicon.entries();
  const accepted = entries.filter(({ status }) => status === 'accepted');
  const side = options.side ?? (HEADED_FORMATS.includes(format) ? headwordSide(project, accepted) : 'source');
  const fits = (entry: Entry): boolean =>
    format === 'muse' ? fitsMuse(entry, languages) : format !== 'omegat' || !entry[side].startsWith('#');
  const written = accepted.filter(fits);
  const checked = checkedArticles(lexicon, written, side);

  const { top = 1, minConfidence, headwords } = options;
  const model = options.proposals ? await soundModel(project, task) : undefined;
  const proposer = model && new Proposer(model, lexicon, side, { top, minConfidence });
  const undecided = proposer?.undecided().slice(0, headwords) ?? [];
  const anchors = (model ?? (await (await import('../model/store')).storedModel(project)))?.anchorList ?? [];
  if (!written.length && !undecided.length)
    task.warn('There are no checked entries yet. Review some headwords, import a word list, or ask for proposals.');

  let proposals = undecided.length * top;
  const name = languageWord(languages[side]);
  return {
    filesFor: (file) => dictionaryFiles(format, file),
    summary: () => ({
      format,
      side,
      entries: written.length,
      proposals,
      contents:
        `${counted(written.length, 'checked entry', 'checked entries')} under ${counted(checked.size, `${name}headword`)}` +
        (proposer
          ? `, and ${proposals === proposer.count ? '' : 'up to '}${counted(proposals, 'proposal')} marked as such`
          : ''),
      leftOut: [
        ...leftOut(
          accepted.filter((entry) => !fits(entry)),
          'checked pair',
          ' that this format cannot hold',
        ),
        ...unchecked(lexicon, entries, anchors),
      ],
    }),
    async write(file) {
      const keys = [...checked.keys(), ...undecided].sort(alphabetical(languages[side]));
      const dictionary: ExportedDictionary = {
        title: titleOf(project, side),
        languages,
        side,
        writingSystems: written.find(({ origin }) => origin?.writingSystems)?.origin?.writingSystems,
        batches: inBatches(keys, checked, proposer, task),
      };
      await writeDictionary(format, file, dictionary);
      proposals = proposer?.count ?? 0;
      if (format === 'lift') await warnOfSharedFolder(file, task);
    },
  };
}

/** As in the dictionary that was imported. Otherwise English is taken to be the language of the glosses. */
function headwordSide({ languages }: Project, entries: Entry[]): Side {
  const imported = commonestFirst(entries.flatMap(({ origin }) => origin?.side ?? [])).at(0);
  return imported ?? otherSide(sideNamed(['en'], { languages }) ?? 'target');
}

function titleOf({ name, languages }: Project, side: Side): string {
  const names = [side, otherSide(side)].map((each) => languageWord(languages[each]).trim());
  return names.every(Boolean) ? `${names.join('–')} dictionary` : name;
}

async function* inBatches(
  keys: string[],
  checked: Map<string, Article>,
  proposer: Proposer | undefined,
  task: Task,
): AsyncIterable<Article[]> {
  for (let start = 0; start < keys.length; start += HEADWORDS_PER_BATCH) {
    task.report({ stage: 'Writing the dictionary', fraction: start / keys.length });
    const batch = keys.slice(start, start + HEADWORDS_PER_BATCH);
    const proposed = (await proposer?.articles(batch.filter((key) => !checked.has(key)))) ?? [];
    const byKey = new Map(proposed.map((article) => [article.key, article]));
    yield batch.flatMap((key) => checked.get(key) ?? byKey.get(key) ?? []);
  }
}

async function warnOfSharedFolder(file: string, task: Task): Promise<void> {
  const others = (await readdir(dirname(file))).filter((name) => name !== basename(file) && !name.startsWith('.'));
  if (others.length)
    task.warn(
      `FLEx copies the whole folder of a LIFT file. Move ${basename(file)} to a folder of its own before importing it.`,
    );
}
