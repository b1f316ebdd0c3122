import { exportFile } from '../../src/engine/exchange/export';
import { importFile } from '../../src/engine/exchange/import';
import { readLexicon } from '../../src/project/lexicon';
import { Project } from '../../src/project/project';
import { silentTask } from '../../src/protocol/task';
import { Language } from '../../src/text/language';
import { Vocabulary } from '../../src/text/vocabulary';
import { scratch } from './files';
import { recordVerdicts } from './verdicts';

/** A project with no vectors and no cache, in a fresh folder that also holds `files`. */
export async function bareProject(files = {}, languages = { source: 'en', target: 'yo' }) {
  const path = scratch({ ...files, 'p.afara': JSON.stringify({ formatVersion: 1, languages, inputs: {} }) });
  const project = await Project.open(path('p.afara'));

  return {
    path,
    record: (verdicts, reviewer = 'Ade') => recordVerdicts(project, reviewer, verdicts, 'workbench'),
    import: (file, options = {}) => importInto(project, file, options),
    export: (name, options = {}) => exportFile({ project: project.file, file: path(name), ...options }, silentTask),
    lexicon: () => readLexicon(project),
    /** The checked entries, without who checked them and when. */
    async checked() {
      return (await readLexicon(project))
        .entries()
        .filter(({ status }) => status === 'accepted')
        .map(({ source, target, note, partOfSpeech, example }) => ({ source, target, note, partOfSpeech, example }));
    },
  };
}

export function listContext(source = 'en', target = 'yo', words?: { source: string[]; target: string[] }) {
  const languages = { source: new Language(source), target: new Language(target) };
  const vocabulary = (side) =>
    new Vocabulary(
      languages[side],
      words[side].map((word) => languages[side].key(word)),
    );
  return { languages, vocabularies: words && { source: vocabulary('source'), target: vocabulary('target') } };
}

export const wordsOf = (pairs) => pairs.map(({ source, target }) => [source, target]);

export const importInto = (project, file, options = {}) =>
  importFile({ project: project.file, file, reviewer: 'Ade', ...options }, silentTask);
