import type { Sides } from '../../protocol/sides';
import type { Vocabulary } from '../../text/vocabulary';
import type { RowPairs } from '../mapping';

/** Rarer words have poor vectors, and are more often strays from the other language than translations. */
const WORDS = 50_000;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps the digits of every script in runs from zero to nine. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(point - below - 1))) below++;
  return String(below % 10);
}

/** The words that both languages spell alike, and the numbers that they share in whatever digits. */
export function identicalPairs({ source, target }: Sides<Vocabulary>): RowPairs {
  const spellings = ({ words }: Vocabulary) =>
    words.slice(0, WORDS).map((word) => word.replace(/\p{Nd}/gu, digitValue));
  // Reversed, so that of two spellings of a number the more frequent stays.
  const targetRows = new Map(
    spellings(target)
      .map((spelling, row) => [spelling, row] as const)
      .reverse(),
  );
  const found = Int32Array.from(spellings(source), (spelling) => targetRows.get(spelling) ?? -1);
  return {
    source: Int32Array.from(found.keys()).filter((row) => found[row] >= 0),
    target: found.filter((row) => row >= 0),
  };
}
