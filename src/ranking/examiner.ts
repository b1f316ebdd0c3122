import { mapRows } from '../compute/mapped-rows';
import { Matrix } from '../compute/matrix';
import type { ParallelEvidence } from '../corpus/parallel-evidence';
import type { SharedSpace } from '../retrieval/shared-space';
import { formsEvidence } from './evidence/forms';
import { frequencyEvidence } from './evidence/frequency';
import { listKnown, type Known } from './evidence/known';
import { overruledByLinks, parallelEvidence } from './evidence/parallel';
import { relativesEvidence } from './evidence/relatives';
import { rivalsEvidence } from './evidence/rivals';
import { spellingEvidence } from './evidence/spelling';
import { vectorEvidence } from './evidence/vectors';
import { FEATURE_COUNT } from './features';
import { Slate, SLOTS, type Describe, type Direction, type Evidence } from './slate';

/** The evidence that does not depend on the mapping. */
export interface Sources extends Direction {
  spelling: boolean;
  parallel?: ParallelEvidence;
}

/** Finds the candidates for headwords under one mapping, and all the evidence on them. */
export class Examiner {
  private readonly evidence: Evidence[];

  /** Vectors suggest only the `limit` most frequent words. */
  constructor(
    private readonly sources: Sources,
    private readonly space: SharedSpace,
    knownPairs: Known,
    limit = Infinity,
  ) {
    const known = listKnown(sources, knownPairs);
    this.evidence = [
      // First, so that a candidate's place on the slate is its CSLS rank.
      vectorEvidence(sources, space, limit),
      ...(sources.parallel ? [parallelEvidence(sources, sources.parallel)] : []),
      ...(sources.spelling
        ? [spellingEvidence(sources, known), relativesEvidence(sources, space, known), formsEvidence(sources, known)]
        : []),
      rivalsEvidence(sources, known),
      frequencyEvidence(sources),
      // Last, since it weighs all the others.
      ...(sources.parallel ? [overruledByLinks] : []),
    ];
  }

  /** `features` holds those of all the slates, one after the other. */
  async examine(keys: string[]): Promise<{ slates: Slate[]; features: Matrix }> {
    const { side, own } = this.sources;
    const store = this.space.vectors[side];
    const vectors = new Matrix(keys.length, store.columns);
    const features = new Matrix(keys.length * SLOTS, FEATURE_COUNT);
    const slates = keys.map((key, at) => {
      const row = own.withVectors.rowOfKey(key);
      const vector = row === undefined ? own.embedUnknown?.(key) : store.slice(row, row + 1).data;
      if (vector) vectors.row(at).set(vector);
      return new Slate(
        key,
        own.language.foldMarks(key),
        row,
        !!vector,
        features.slice(at * SLOTS, (at + 1) * SLOTS).data,
      );
    });
    const headwords = await mapRows(vectors, this.space.mapping[side]);
    const steps: Describe[] = [];
    for (const suggest of this.evidence) steps.push(await suggest(slates, headwords));
    for (const describe of steps) await describe();
    return { slates, features };
  }
}
