import { getOrAdd } from '../../compute/maps';
import { bothSides, otherSide, SIDES, type Side, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { Vocabulary } from '../../text/vocabulary';
import { alignWords, type WordAlignment } from '../word-alignment/aligner';
import { groupPositions, labelsOf, type Bitext, type EncodedText } from '../word-alignment/bitext';
import type { Clues } from '../word-alignment/clues';
import { TermFinder, type Term } from '../word-alignment/terms';
import { dice, sentenceFrequencies } from '../word-alignment/word-pairs';
import { packMeasures, strength, strongestFirst, type LinkedWord, type LinkTable } from './link-table';
import { findRelatedForms } from './related-forms';

const MOST_LINKED = 15;
const LEAST_STRENGTH = 0.002;
/** Added to each word's links, so that one link does not make a certainty. */
const DOUBT = 0.5;

/** Aligns the words of a parallel text, and keeps each word's best translations. */
export function gatherEvidence(bitext: Bitext, clues: Clues, task: Task): Sides<LinkTable> {
  const finder = new TermFinder(bitext);
  const alignment = alignWords(bitext, clues, task, (sentence, links) => finder.add(sentence, links));
  task.report({ stage: 'Listing the translations' });
  const terms = bothSides((side) => finder.terms(side));
  const merged = bothSides((side) => withTerms(bitext[side], terms[side]));
  return bothSides((side) => {
    const { vocabulary, counts } = merged[side];
    const ofWord = linkedWords(bitext, alignment, side);
    const ofTerm = linkedTerms(bitext, terms, side);
    const starts = new Int32Array(vocabulary.size + 1);
    const members: number[] = [];
    const measures: number[] = [];
    vocabulary.words.forEach((key, row) => {
      const linked = [...ofWord(key), ...(ofTerm.get(key) ?? [])].sort(strongestFirst);
      for (const each of linked.slice(0, MOST_LINKED)) {
        members.push(merged[otherSide(side)].vocabulary.rowOfKey(each.word) ?? 0);
        measures.push(...packMeasures(each));
      }
      starts[row + 1] = members.length;
    });
    return {
      words: [...vocabulary.words],
      counts,
      linked: { starts, members: Int32Array.from(members) },
      measures: Float32Array.from(measures),
      relatedForms: findRelatedForms(vocabulary),
    };
  });
}

function withTerms(
  { vocabulary, counts }: EncodedText,
  terms: Term[],
): { vocabulary: Vocabulary; counts: Float64Array } {
  const all = new Map(vocabulary.words.map((word, row) => [word, counts[row]]));
  for (const { key, count } of terms) if (!all.has(key)) all.set(key, count);
  const sorted = [...all].sort((a, b) => b[1] - a[1]);
  const words = sorted.map(([word]) => word);
  return {
    vocabulary: new Vocabulary(vocabulary.language, words),
    counts: Float64Array.from(sorted, ([, count]) => count),
  };
}

function linkedWords(
  bitext: Bitext,
  { table, lexicalLinks }: WordAlignment,
  side: Side,
): (key: string) => LinkedWord[] {
  const across = otherSide(side);
  const rows = { source: labelsOf(table.starts), target: table.targets };
  const { starts, members } = groupPositions(rows[side], bitext[side].vocabulary.size);
  const totals = table.totals();
  const frequencies = bothSides((each) => sentenceFrequencies(bitext[each]));
  return (key) => {
    const row = bitext[side].vocabulary.rowOfKey(key);
    if (row === undefined) return [];
    const pairs = members.subarray(starts[row], starts[row + 1]);
    const lexicalTotal = pairs.reduce((sum, pair) => sum + lexicalLinks[pair], DOUBT);
    return Array.from(pairs, (pair) => {
      const [partner, links, together] = [rows[across][pair], table.links[pair], table.together[pair]];
      return {
        word: bitext[across].vocabulary.words[partner],
        links,
        probability: links / (totals[side][row] + DOUBT),
        reverse: links / (totals[across][partner] + DOUBT),
        lexical: lexicalLinks[pair] / lexicalTotal,
        together,
        dice: dice(together, frequencies[side][row], frequencies[across][partner]),
      };
    }).filter((linked) => strength(linked) >= LEAST_STRENGTH);
  };
}

/** For the terms of `side` their translations, and for its words the terms that translate them. */
function linkedTerms(bitext: Bitext, terms: Sides<Term[]>, side: Side): Map<string, LinkedWord[]> {
  const linked = new Map<string, LinkedWord[]>();
  for (const termSide of SIDES) {
    const { vocabulary, counts } = bitext[otherSide(termSide)];
    for (const { key, count, translation, links } of terms[termSide]) {
      const ends = [
        { key, count },
        { key: vocabulary.words[translation], count: counts[translation] },
      ];
      const [own, other] = termSide === side ? ends : ends.reverse();
      getOrAdd(linked, own.key, () => []).push({
        word: other.key,
        links,
        probability: links / (own.count + DOUBT),
        reverse: links / (other.count + DOUBT),
        // The lexical model knows single words only.
        lexical: 0,
        together: links,
        dice: dice(links, own.count, other.count),
      });
    }
  }
  return linked;
}
