import { exportFile } from '../../src/engine/exchange/export';
import { importFile } from '../../src/engine/exchange/import';
import { readLexicon } from '../../src/project/lexicon';
import { Project } from '../../src/project/project';
import { recordVerdicts } from '../../src/project/verdict-log';
import { silentTask } from '../../src/protocol/task';
import { Language } from '../../src/text/language';
import { Vocabulary } from '../../src/text/vocabulary';
import { scratch } from './files';

/** A project with no vectors and no cache, in a fresh folder that also holds `files`. */
export async function bareProject(files = {}, languages = { source: 'en', target: 'yo' }) {
  const path = scratch({ ...files, 'p.afara': JSON.stringify({ formatVersion: 1, languages, inputs: {} }) });
  const project = await Project.open(path('p.afara'));
  const request = { project: project.file };
  return {
    path,
    record: (verdicts, reviewer = 'Ade') => recordVerdicts(project, reviewer, verdicts, 'workbench'),
    import: (file, options = {}) => importFile({ ...request, file, reviewer: 'Ade', ...options }, silentTask),
    export: (name, options = {}) => exportFile({ ...request, file: path(name), ...options }, silentTask),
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

export const accept = (source, target, details = {}) => ({ ruling: 'accept', source, target, ...details });
export const reject = (source, target) => ({ ruling: 'reject', source, target });
export const wordsOf = (pairs) => pairs.map(({ source, target }) => [source, target]);
