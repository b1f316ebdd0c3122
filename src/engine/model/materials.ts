import type { RowPairs } from '../../align/mapping';
import type { RowStore } from '../../compute/matrix';
import type { Project } from '../../project/project';
import { loadVectors, type WordVectors } from '../../project/vector-cache';
import { bothSides, type Pair, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import type { Vocabulary } from '../../text/vocabulary';
import { loadAnchorList } from './anchor-lists';

/** A project's inputs, read. */
export class Materials {
  readonly vocabularies: Sides<Vocabulary>;
  readonly vectors: Sides<RowStore>;

  constructor(
    readonly project: Project,
    readonly words: Sides<WordVectors>,
    readonly anchorList: Pair[],
  ) {
    this.vocabularies = bothSides((side) => words[side].vocabulary);
    this.vectors = bothSides((side) => words[side].vectors);
  }

  static async load(project: Project, task: Task): Promise<Materials> {
    const words = await loadVectors(project, task);
    return new Materials(project, words, await loadAnchorList(project, words, task));
  }

  /** The rows of those pairs of keys whose two words have vectors. */
  rowsOf(pairs: Pair[]): RowPairs {
    const rows = pairs
      .map((pair) => bothSides((side) => this.vocabularies[side].rowOfKey(pair[side]) ?? -1))
      .filter(({ source, target }) => source >= 0 && target >= 0);
    return bothSides((side) => Int32Array.from(rows, (pair) => pair[side]));
  }
}
