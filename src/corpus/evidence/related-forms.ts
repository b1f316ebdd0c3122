import { range } from '../../compute/matrix';
import { compareText } from '../../text/language';
import type { Vocabulary } from '../../text/vocabulary';
import type { Groups } from '../word-alignment/bitext';

/** How far apart in alphabetical order two forms of one word may stand. */
const REACH = 12;
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;

/** For each word, those that differ from it only in their ending or their tones. */
export function findRelatedForms({ words, language }: Vocabulary): Groups {
  const folded = words.map((word) => language.foldTones(word));
  const order = Array.from(range(words.length)).sort((a, b) => compareText(folded[a], folded[b]));
  const places = new Int32Array(words.length);
  order.forEach((row, place) => (places[row] = place));
  const starts = new Int32Array(words.length + 1);
  const members: number[] = [];
  places.forEach((place, row) => {
    for (const other of order.slice(Math.max(place - REACH, 0), place + REACH + 1))
      if (other !== row && isFormOf(folded[other], folded[row])) members.push(other);
    starts[row + 1] = members.length;
  });
  return { starts, members: Int32Array.from(members) };
}

function isFormOf(form: string, word: string): boolean {
  const shorter = Math.min(form.length, word.length);
  let shared = 0;
  while (shared < shorter && form[shared] === word[shared]) shared++;
  return (
    shared >= (shared === word.length ? SHORTEST_STEM - 1 : SHORTEST_STEM) &&
    shared >= shorter - 1 &&
    Math.max(form.length, word.length) - shared <= LONGEST_ENDING
  );
}
