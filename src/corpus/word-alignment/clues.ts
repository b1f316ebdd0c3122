import { distance } from 'fastest-levenshtein';
import { bothSides, type Pair, type Sides } from '../../protocol/sides';
import type { Vocabulary } from '../../text/vocabulary';

const SPELLING_WEIGHT = 12;
const LEAST_LIKENESS = 0.4;
const SHORT_WORD = 3;
const ANCHOR_WEIGHT = 8;
const VECTOR_WEIGHT = 4;

/** What is known of the words apart from the parallel text. Words are keys. */
export interface Clues {
  anchors?: readonly Pair[];
  /** Never linked. */
  rejected?: readonly Pair[];
  /** Whether words that are spelled alike are likelier translations. They are, unless this is false. */
  spelling?: boolean;
  /** From 0, for unrelated or unknown words, to 1, by their rows in the vocabularies of the parallel text. */
  similarity?: (source: number, target: number) => number;
}

/** By what factor a link between two rows is likelier than the parallel text alone suggests. */
export type Clue = (source: number, target: number) => number;

export function combineClues(vocabularies: Sides<Vocabulary>, clues: Clues): Clue {
  const { anchors = [], rejected = [], spelling = true, similarity } = clues;
  const ruled: (Map<number, number> | undefined)[] = new Array<undefined>(vocabularies.source.size);
  const rule = (pair: Pair, factor: number): void => {
    const { source, target } = bothSides((side) => vocabularies[side].rowOfKey(pair[side]));
    if (source !== undefined && target !== undefined) (ruled[source] ??= new Map()).set(target, factor);
  };
  for (const pair of anchors) rule(pair, ANCHOR_WEIGHT);
  for (const pair of rejected) rule(pair, 0);
  const likeness = spelling ? spellingLikeness(vocabularies) : undefined;
  return (source, target) =>
    ruled[source]?.get(target) ??
    (1 + SPELLING_WEIGHT * (likeness?.(source, target) ?? 0)) *
      (1 + VECTOR_WEIGHT * (similarity?.(source, target) ?? 0));
}

/** 1 for the same letters, falling to 0 where words are no more alike than chance makes them. */
function spellingLikeness(vocabularies: Sides<Vocabulary>): (source: number, target: number) => number {
  const folded = bothSides((side) =>
    vocabularies[side].words.map((word) => vocabularies[side].language.foldMarks(word)),
  );
  return (source, target) => {
    const a = folded.source[source];
    const b = folded.target[target];
    const longer = Math.max(a.length, b.length);
    // Short words are alike by chance, unless they are numerals or punctuation.
    if (Math.min(a.length, b.length) <= SHORT_WORD)
      return a === b && (longer === SHORT_WORD || !/\p{L}/u.test(a)) ? 1 : 0;
    return Math.max(0, 1 - distance(a, b) / longer / (1 - LEAST_LIKENESS));
  };
}
