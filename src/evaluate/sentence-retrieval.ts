import { Matrix } from '../compute/matrix';
import { sentenceVectors } from '../corpus/sentence-vectors';
import type { Retrieval } from '../protocol/settings';
import { bothSides, bothSidesInTurn, otherSide, type Side, type Sides } from '../protocol/sides';
import { invertedSoftmax } from '../retrieval/inverted-softmax';
import { SharedSpace } from '../retrieval/shared-space';
import type { Vocabulary } from '../text/vocabulary';
import { DEPTH, rankOfAnswer } from './precision';

/**
 * For each pair of sentences, given as keys, the place of its translation among all sentences of the other language.
 * A sentence that stands in several pairs is one sentence, and any of its translations is right.
 */
export async function rankSentences(
  pairs: Sides<string[]>[],
  { space, vocabularies }: { space: SharedSpace; vocabularies: Sides<Vocabulary> },
  side: Side,
  retrieval: Exclude<Retrieval, 'best'>,
): Promise<number[]> {
  const sentences = bothSides((each) => distinct(pairs.map((pair) => pair[each])));
  const vectors = await bothSidesInTurn((each) =>
    sentenceVectors(
      sentences[each].keys.map((keys) => keys.flatMap((key) => vocabularies[each].rowOfKey(key) ?? [])),
      (rows) => space.mapped(each, rows),
    ),
  );
  const sentenceSpace = new SharedSpace(
    vectors,
    bothSides((each) => Matrix.identity(vectors[each].columns)),
  );
  const queries = sentences[side].positions;
  const nearest = await (retrieval === 'isf'
    ? invertedSoftmax(sentenceSpace, side, queries, DEPTH)
    : sentenceSpace[retrieval === 'nn' ? 'cosine' : 'csls'](side, queries, DEPTH));

  const translations = sentences[side].keys.map((): number[] => []);
  queries.forEach((query, pair) => translations[query].push(sentences[otherSide(side)].positions[pair]));
  return queries.map((query, pair) => rankOfAnswer(Array.from(nearest.rowsOf(pair)), translations[query]));
}

/** The distinct sentences, and where each of `sentences` is among them. */
function distinct(sentences: string[][]): { keys: string[][]; positions: number[] } {
  const keys: string[][] = [];
  const known = new Map<string, number>();
  const positions = sentences.map((sentence) => {
    const text = sentence.join(' ');
    const position = known.get(text) ?? keys.push(sentence) - 1;
    known.set(text, position);
    return position;
  });
  return { keys, positions };
}
