import type { MappedWords } from '../../corpus/mining/candidates';
import type { Bitext } from '../../corpus/word-alignment/bitext';
import type { Clues } from '../../corpus/word-alignment/clues';
import { readLexicon } from '../../project/lexicon';
import type { Project } from '../../project/project';
import { bothSidesInTurn, type Side, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Vocabulary } from '../../text/vocabulary';
import type { Model } from '../model/model';
import { currentModel } from '../model/store';

/** Unrelated words come this near in the shared space. */
const CHANCE_COSINE = 0.3;

interface ProjectClues {
  vocabularies: Sides<Vocabulary>;
  cluesFor(bitext: Bitext): Promise<Clues>;
}

/** What a project's anchors, verdicts and vectors can tell the word aligner. */
export async function loadProjectClues(project: Project, task: Task): Promise<ProjectClues> {
  const model = await currentModel(project, task);
  const rejected = (await readLexicon(project)).pairs('rejected');
  return {
    vocabularies: model.vocabularies,
    cluesFor: async (bitext) => ({
      anchors: model.anchors,
      rejected,
      spelling: project.settings.options.spelling,
      similarity: model.summary.health === 'failed' ? undefined : await vectorSimilarity(model, bitext),
    }),
  };
}

async function vectorSimilarity(model: Model, bitext: Bitext): Promise<Clues['similarity']> {
  const { source, target } = await bothSidesInTurn((side) => mappedWords(model, side, bitext[side].vocabulary.words));
  return (sourceWord, targetWord) => {
    const [a, b] = [source.places[sourceWord], target.places[targetWord]];
    return a < 0 || b < 0
      ? 0
      : Math.max(0, source.vectors.dot(a, target.vectors, b) - CHANCE_COSINE) / (1 - CHANCE_COSINE);
  };
}

export async function mappedWords(model: Model, side: Side, keys: readonly string[]): Promise<MappedWords> {
  const rows: number[] = [];
  const places = Int32Array.from(keys, (key) => {
    const row = model.vocabularies[side].rowOfKey(key);
    return row === undefined ? -1 : rows.push(row) - 1;
  });
  return { places, vectors: await model.space.mapped(side, rows) };
}
