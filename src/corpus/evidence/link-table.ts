import type { Groups } from '../word-alignment/bitext';

export interface LinkedWord {
  word: string;
  /** The expected number of links that both directions agree on. */
  links: number;
  /** Of this word, given the headword. A rare headword's sum to well under 1. */
  probability: number;
  /** Of the headword, given this word. */
  reverse: number;
  /** `probability` by the lexical model, which ignores position. */
  lexical: number;
  /** The sentence pairs that hold both. */
  together: number;
  dice: number;
}

/** One language's part of the evidence, as plain data that loads at once. */
export interface LinkTable {
  words: string[];
  counts: Float64Array;
  /** For each word, the rows of the other language that it is linked to, best first. */
  linked: Groups;
  /** For each of those in turn, the numbers of a `LinkedWord`. */
  measures: Float32Array;
  relatedForms: Groups;
}

const MEASURES = 6;

export function packMeasures({ links, probability, reverse, lexical, together, dice }: LinkedWord): number[] {
  return [links, probability, reverse, lexical, together, dice];
}

export function unpackLinked({ linked, measures }: LinkTable, row: number, otherWords: string[]): LinkedWord[] {
  const words: LinkedWord[] = [];
  for (let entry = linked.starts[row]; entry < linked.starts[row + 1]; entry++) {
    const at = entry * MEASURES;
    words.push({
      word: otherWords[linked.members[entry]],
      links: measures[at],
      probability: measures[at + 1],
      reverse: measures[at + 2],
      lexical: measures[at + 3],
      together: measures[at + 4],
      dice: measures[at + 5],
    });
  }
  return words;
}

type Weighed = LinkedWord & { related?: number };

/** The two models err differently: the HMM where word order differs, and the lexical model on a word's companions. */
export function strength({ probability, lexical, related = 0 }: Weighed): number {
  return probability + 0.5 * lexical + 0.2 * related;
}

export function strongestFirst(a: Weighed, b: Weighed): number {
  return strength(b) - strength(a);
}
