import { otherSide, type Pair, type Side, type Sides } from '../protocol/sides';
import type { Vocabulary } from '../text/vocabulary';

export interface Question {
  headword: string;
  frequencyRank: number;
  /** The listed translations that have a vector. */
  expected: string[];
}

export interface TestSet {
  /** Most frequent first. */
  questions: Question[];
  /** Distinct headwords, covered or not. */
  listed: number;
  /** Covered headwords that are no questions, since the alignment was told their answer. */
  leaked: string[];
}

/** Counts as MUSE does: one question for each distinct headword that has a vector and a translation with a vector. */
export function testSet(pairs: Pair[], side: Side, vocabularies: Sides<Vocabulary>, anchors: Pair[]): TestSet {
  const other = otherSide(side);
  const translations = new Map<string, Set<string>>();
  for (const pair of pairs) {
    const headword = vocabularies[side].language.key(pair[side]);
    const listed = translations.get(headword) ?? new Set();
    translations.set(headword, listed.add(vocabularies[other].language.key(pair[other])));
  }

  const supervised = new Set(anchors.map((anchor) => anchor[side]));
  const questions: Question[] = [];
  const leaked: string[] = [];
  for (const [headword, listed] of translations) {
    const row = vocabularies[side].rowOfKey(headword);
    const expected = [...listed].filter((key) => vocabularies[other].rowOfKey(key) !== undefined);
    if (row === undefined || expected.length === 0) continue;
    if (supervised.has(headword)) leaked.push(headword);
    else questions.push({ headword, frequencyRank: row + 1, expected });
  }
  return { questions: questions.sort((a, b) => a.frequencyRank - b.frequencyRank), listed: translations.size, leaked };
}
