import { bothSides, SIDES, type Sides } from '../../protocol/sides';
import { pairOf, type Batch, type PlacedText } from './sentence-pair';

const VERSES = /^(.*[:.])(\d+)[a-z]?(?:[-–,](\d+)[a-z]?)?$/;
const LONGEST_CHAPTER = 200;

export interface Verse extends PlacedText {
  reference: string;
}

interface Passage extends Sides<Verse[]> {
  names: string[];
}

/** Pairs verses by their references. Where one translation joins verses, the other's are joined to match. */
export function pairVerses(verses: Sides<Verse[]>): Batch {
  const passages = new Set<Passage>();
  const passageOf = new Map<string, Passage>();
  for (const side of SIDES) {
    for (const verse of verses[side]) {
      const names = verseNames(verse.reference);
      const [passage = { source: [], target: [], names: [] }, ...joined] = new Set(
        names.flatMap((name) => passageOf.get(name) ?? []),
      );
      for (const other of joined) {
        for (const each of SIDES) passage[each].push(...other[each]);
        names.push(...other.names);
        passages.delete(other);
      }
      passage[side].push(verse);
      for (const name of names) {
        if (passageOf.get(name) !== passage) passage.names.push(name);
        passageOf.set(name, passage);
      }
      passages.add(passage);
    }
  }
  return Array.from(passages, (passage) => {
    const { source, target } = bothSides((side) => joinVerses(passage[side]));
    return pairOf(source, target);
  });
}

/** `GEN 1:1-2` names two verses, and `GEN 1:3a` and `GEN 1:3b` name the same one. */
function verseNames(reference: string): string[] {
  const match = VERSES.exec(reference);
  if (!match) return [reference];
  const [, chapter, first, last = first] = match;
  const length = Math.min(Math.max(Number(last) - Number(first) + 1, 1), LONGEST_CHAPTER);
  return Array.from({ length }, (_, index) => `${chapter.toUpperCase()}${Number(first) + index}`);
}

function joinVerses(verses: Verse[]): PlacedText | undefined {
  const texts = verses.map(({ text }) => text).filter(Boolean);
  return verses.length > 0 ? { text: texts.join(' '), place: verses[0].place } : undefined;
}
