import type { RowPairs } from '../../align/mapping';
import type { RowStore } from '../../compute/matrix';
import type { ParallelEvidence } from '../../corpus/parallel-evidence';
import type { Project } from '../../project/project';
import { loadVectors, type WordVectors } from '../../project/vector-cache';
import { bothSides, type Pair, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { WordPool } from '../../ranking/word-pool';
import type { Vocabulary } from '../../text/vocabulary';
import { loadParallelEvidence } from '../parallel/evidence';
import { loadAnchorList } from './anchor-lists';

/** A project's inputs, read. */
export class Materials {
  readonly vocabularies: Sides<Vocabulary>;
  readonly vectors: Sides<RowStore>;
  private wordPools?: Sides<WordPool>;

  constructor(
    readonly project: Project,
    readonly words: Sides<WordVectors>,
    readonly anchorList: Pair[],
    readonly parallel?: ParallelEvidence,
  ) {
    this.vocabularies = bothSides((side) => words[side].vocabulary);
    this.vectors = bothSides((side) => words[side].vectors);
  }

  static async load(project: Project, task: Task): Promise<Materials> {
    const words = await loadVectors(project, task);
    const anchorList = await loadAnchorList(project, words, task);
    return new Materials(project, words, anchorList, await loadParallelEvidence(project, words, task));
  }

  get pools(): Sides<WordPool> {
    return (this.wordPools ??= bothSides(
      (side) =>
        new WordPool(this.vocabularies[side], this.parallel?.vocabularies[side].words, this.words[side].embedUnknown),
    ));
  }

  /** The rows of those pairs of keys whose two words have vectors. */
  rowsOf(pairs: Pair[]): RowPairs {
    const rows = pairs
      .map((pair) => bothSides((side) => this.vocabularies[side].rowOfKey(pair[side]) ?? -1))
      .filter(({ source, target }) => source >= 0 && target >= 0);
    return bothSides((side) => Int32Array.from(rows, (pair) => pair[side]));
  }
}
