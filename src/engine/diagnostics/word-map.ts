import { Matrix } from '../../compute/matrix';
import { readLexicon } from '../../project/lexicon';
import { Project } from '../../project/project';
import type { WordMap } from '../../protocol/diagnostics';
import { AfaraError } from '../../protocol/errors';
import type { JobRequest } from '../../protocol/jobs';
import { bothSides, bothSidesInTurn, fromSide, SIDES, type Pair, type Side, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { layOut } from '../../retrieval/layout';
import type { Model } from '../model/model';
import { currentModel } from '../model/store';

const FREQUENT_WORDS = 400;
const CHECKED_PAIRS = 300;
const NEIGHBOURS = 40;

/** Keys of words that have a vector. */
type Words = Sides<string[]>;

export async function wordMap({ project: file, around }: JobRequest<'wordMap'>, task: Task): Promise<WordMap> {
  const project = await Project.open(file);
  const model = await currentModel(project, task);
  const { revision } = model.summary;
  return model.remember(around ? 'word-map-around' : 'word-map', around, async () => {
    task.report({ stage: 'Drawing the map' });
    const accepted = (await readLexicon(project)).pairs('accepted');
    const words = around ? await neighbourhood(model, around) : frequentWords(model, accepted);
    const pairs = await pairsOf(model, around?.side ?? 'source', words, accepted);
    return { revision, ...(await draw(model, words, pairs, project.settings.options.seed)) };
  });
}

/** With the most frequent of the checked headwords. */
function frequentWords({ vocabularies }: Model, accepted: Pair[]): Words {
  const rowOf = (pair: Pair): number => vocabularies.source.rowOfKey(pair.source) ?? Infinity;
  const checked = accepted
    .filter((pair) => Number.isFinite(rowOf(pair)))
    .sort((a, b) => rowOf(a) - rowOf(b))
    .slice(0, CHECKED_PAIRS);
  const words = bothSides((side) => vocabularies[side].words.slice(0, FREQUENT_WORDS));
  return { ...words, source: [...new Set([...words.source, ...checked.map(({ source }) => source)])] };
}

async function neighbourhood({ vocabularies, space }: Model, around: { side: Side; word: string }): Promise<Words> {
  const row = vocabularies[around.side].rowOf(around.word);
  if (row === undefined)
    throw new AfaraError(
      'input',
      `"${around.word}" has no vector, so it has no place on the map. Choose another word.`,
    );
  const centre = await space.mapped(around.side, [row]);
  return bothSidesInTurn(async (side) => {
    const { rows } = await (await space.index(side)).nearest(centre, NEIGHBOURS);
    return Array.from(rows, (neighbour) => vocabularies[side].words[neighbour]);
  });
}

/** Each headword with its checked translations, or else with its first proposal. Both words have a vector. */
async function pairsOf(
  model: Model,
  side: Side,
  words: Words,
  accepted: Pair[],
): Promise<(Pair & { checked: boolean })[]> {
  const shown = new Set(words[side]);
  const checked = accepted.filter((pair) => shown.has(pair[side]));
  const decided = new Set(checked.map((pair) => pair[side]));
  const open = words[side].filter((word) => !decided.has(word));
  const proposals = await model.propose(side, open, { top: 1 });
  const proposed = proposals.flatMap((list, at) => list.map(({ word }) => fromSide(side, open[at], word)));
  return [
    ...checked.map((pair) => ({ ...pair, checked: true })),
    ...proposed.map((pair) => ({ ...pair, checked: false })),
  ].filter((pair) => SIDES.every((each) => model.vocabularies[each].rowOfKey(pair[each]) !== undefined));
}

async function draw(
  { vocabularies, space }: Model,
  chosen: Words,
  pairs: (Pair & { checked: boolean })[],
  seed: number,
): Promise<Omit<WordMap, 'revision'>> {
  const words = bothSides((side) => [...new Set([...chosen[side], ...pairs.map((pair) => pair[side])])]);
  const { source, target } = await bothSidesInTurn((side) =>
    space.mapped(
      side,
      words[side].flatMap((word) => vocabularies[side].rowOfKey(word) ?? []),
    ),
  );
  const vectors = new Matrix(source.rows + target.rows, source.columns);
  vectors.data.set(source.data);
  vectors.data.set(target.data, source.data.length);
  const places = await layOut(vectors, seed);
  return {
    points: SIDES.flatMap((side) => words[side].map((word) => ({ side, word }))).map((point, at) => ({
      ...point,
      ...places[at],
    })),
    links: pairs.map((pair) => ({
      source: words.source.indexOf(pair.source),
      target: source.rows + words.target.indexOf(pair.target),
      checked: pair.checked,
    })),
  };
}
