import { bothSides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { groupPositions, type Bitext } from './bitext';
import { combineClues, type Clues } from './clues';
import { Hmm, type Posteriors } from './hmm';
import { LexicalModel } from './lexical-model';
import { TranslationTable } from './translation-table';
import { findWordPairs } from './word-pairs';

const FREE_PASSES = 2;
const DIAGONAL_PASSES = 1;
const HMM_PASSES = 3;
/** How strongly the lexical model prefers links near the diagonal. */
const TENSION = 3;

export interface WordAlignment {
  /** Holds the links counted in the last pass. */
  table: TranslationTable;
  /** The same table's links, as the lexical model counted them before position played a part. */
  lexicalLinks: Float32Array;
}

/** Learns which words translate which, and shows `visit` the links of each sentence pair in turn. */
export function alignWords(
  bitext: Bitext,
  clues: Clues,
  task: Task,
  visit: (sentence: number, links: Posteriors) => void,
): WordAlignment {
  let passes = 0;
  const report = (): void => {
    task.report({
      stage: 'Linking the words of the parallel text',
      fraction: passes++ / (1 + FREE_PASSES + DIAGONAL_PASSES + HMM_PASSES),
    });
  };
  report();
  const vocabularies = bothSides((side) => bitext[side].vocabulary);
  const occurrences = groupPositions(bitext.source.tokens, bitext.source.vocabulary.size);
  const table = new TranslationTable(bitext, findWordPairs(bitext, occurrences));
  const lexical = new LexicalModel(bitext, occurrences, table);
  for (let pass = 0; pass < FREE_PASSES; pass++) {
    report();
    table.estimate();
    lexical.count(0);
    table.prune();
    // Only now, when most pairs are gone, since comparing spellings is slow.
    if (pass === 0) table.consult(combineClues(vocabularies, clues));
  }
  const lexicalLinks = table.links.slice();
  for (let pass = 0; pass < DIAGONAL_PASSES; pass++) {
    report();
    table.estimate();
    lexical.count(TENSION);
  }
  table.estimate();
  const hmm = new Hmm(bitext, table, lexical.lattice(TENSION));
  for (let pass = 1; pass < HMM_PASSES; pass++) {
    report();
    hmm.count();
    table.estimate();
  }
  report();
  hmm.count(visit);
  return { table, lexicalLinks };
}
