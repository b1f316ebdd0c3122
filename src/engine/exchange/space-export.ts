import { range, type Matrix } from '../../compute/matrix';
import { besideOutput } from '../../formats/lexicons/write-dictionary';
import { writeNpy, writeVectors } from '../../formats/vectors/write-vectors';
import type { Project } from '../../project/project';
import { bothSides, SIDES, type Side, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { counted } from '../../protocol/wording';
import type { Model } from '../model/model';
import type { PreparedExport } from './prepared-export';
import { soundModel } from './proposals';

const WORDS_PER_TILE = 4096;

/** Both languages' vectors in the shared space, or the matrices that take them there. */
export async function prepareSpace(project: Project, format: 'vec' | 'npy', task: Task): Promise<PreparedExport> {
  const model = await soundModel(project, task);
  const { vocabularies, space } = model;
  const tags = bothSides((side) => project.languages[side].tag);
  const labels = tags.source === tags.target || SIDES.some((side) => tags[side] === 'und') ? bothSides(String) : tags;
  const filesOf = (file: string): Sides<string> =>
    format === 'vec'
      ? bothSides((side) => besideOutput(file, `.${labels[side]}.vec`))
      : { source: file, target: besideOutput(file, '.target.npy') };
  const shapes = SIDES.map((side) => `${space.mapping[side].rows} × ${space.mapping[side].columns}`);
  const contents =
    format === 'vec'
      ? `${counted(vocabularies.source.size, 'source vector')} and ${counted(vocabularies.target.size, 'target vector')} in the shared space`
      : `the source's mapping (${shapes[0]}) and the target's (${shapes[1]}), which take a normalised row vector x to unit(x·M)`;
  return {
    filesFor: (file) => Object.values(filesOf(file)),
    summary: () => ({ format, side: 'source', entries: 0, proposals: 0, contents, leftOut: [] }),
    async write(file) {
      for (const side of SIDES) {
        const path = filesOf(file)[side];
        if (format === 'npy') await writeNpy(path, space.mapping[side]);
        else await writeVectors(path, vocabularies[side].words, mappedTiles(model, side, task));
      }
    },
  };
}

async function* mappedTiles({ vocabularies, space }: Model, side: Side, task: Task): AsyncIterable<Matrix> {
  const rows = range(vocabularies[side].size);
  for (let start = 0; start < rows.length; start += WORDS_PER_TILE) {
    task.report({ stage: `Writing the ${side} vectors`, fraction: start / rows.length });
    yield space.mapped(side, rows.subarray(start, start + WORDS_PER_TILE));
  }
}
