import type { GlossPiece } from '../protocol/evaluation';
import type { Phrase } from '../text/phrases';

/** What stands between two words that were written as one: nothing, or the apostrophe of an elision. */
const JOINT = /^['’]?$/;

export type ChosenGloss = Omit<GlossPiece, 'text'>;

/** The whole of `text`, with a gloss on each of its `phrases` that has one. */
export function glossPieces(text: string, phrases: Phrase[], choiceFor: (key: string) => ChosenGloss): GlossPiece[] {
  const pieces: GlossPiece[] = [];
  let done = 0;
  for (const { text: written, start, end, key } of phrases) {
    if (start > done) pieces.push({ text: text.slice(done, start) });
    pieces.push({ text: written, ...choiceFor(key) });
    done = end;
  }
  return done < text.length ? [...pieces, { text: text.slice(done) }] : pieces;
}

/** Words that were written as one get a space between them once either is translated. */
export function joinGlosses(pieces: GlossPiece[]): string {
  let translation = '';
  let gap = '';
  let previous: GlossPiece | undefined;
  for (const piece of pieces) {
    if (piece.status) {
      const parted = previous && (previous.gloss ?? piece.gloss) && JOINT.test(gap);
      translation += (parted ? ' ' : gap) + (piece.gloss ?? piece.text);
      [previous, gap] = [piece, ''];
    } else {
      gap += piece.text;
    }
  }
  return translation + gap;
}
