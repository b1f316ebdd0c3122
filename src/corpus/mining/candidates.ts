import { Matrix } from '../../compute/matrix';
import { unitRows } from '../../compute/products';
import { Random } from '../../compute/random';
import { SearchIndex } from '../../compute/search';
import { bothSides, bothSidesInTurn, otherSide, SIDES, type Side, type Sides } from '../../protocol/sides';
import { sentenceVectors } from '../sentence-vectors';
import { sentenceCount, wordsOf, type Bitext, type EncodedText } from '../word-alignment/bitext';
import type { MiningDictionary } from './dictionary';

const DIMENSIONS = 384;
const CANDIDATES = 16;
/** Neighbours that a margin is taken over. */
export const NEIGHBOURS = 4;

/** The vectors of a text's words in the shared space. A word's place among them is −1 when it has none. */
export interface MappedWords {
  places: Int32Array;
  vectors: Matrix;
}

/** For each source sentence, some target sentences, with the ratio margin of their cosine (Artetxe and Schwenk 2019). */
export type Candidates = Map<number, number>[];

/** Finds sentences that may translate each other, among the nearest neighbours in both directions. */
export class CandidateSearch {
  /** Each word's mapped vector plus a random one: the first makes related words alike, the second tells them apart. */
  private readonly words: Sides<Matrix>;

  constructor(
    private readonly texts: Bitext,
    mapped: Sides<MappedWords>,
    seed: number,
  ) {
    const random = new Random(seed);
    this.words = bothSides((side) => {
      const { places, vectors } = mapped[side];
      const columns = Math.max(DIMENSIONS, vectors.columns);
      const words = Matrix.filled(places.length, columns, () => (random.uniform() < 0.5 ? -1 : 1) / Math.sqrt(columns));
      places.forEach((place, row) => place >= 0 && addTo(words.row(row), vectors.row(place), 1));
      return words;
    });
  }

  async find(dictionary: MiningDictionary): Promise<Candidates> {
    const vectors = await bothSidesInTurn(async (side) =>
      centered(await sentenceVectors(sentencesOf(this.texts[side]), (rows) => this.translated(side, rows, dictionary))),
    );
    const nearest = await bothSidesInTurn(async (side) =>
      (await SearchIndex.build(vectors[otherSide(side)])).nearest(vectors[side], CANDIDATES),
    );
    const means = bothSides((side) => nearest[side].meanScores(NEIGHBOURS));
    const candidates: Candidates = Array.from({ length: vectors.source.rows }, () => new Map<number, number>());
    for (const side of SIDES) {
      const { rows, scores, k } = nearest[side];
      rows.forEach((row, at) => {
        const query = Math.floor(at / k);
        const [source, target] = side === 'source' ? [query, row] : [row, query];
        candidates[source].set(target, (2 * scores[at]) / Math.max(means.source[source] + means.target[target], 1e-6));
      });
    }
    return candidates;
  }

  /** Each word together with its translations, so that a word and its translation come out alike. */
  private translated(side: Side, rows: Int32Array, dictionary: MiningDictionary): Promise<Matrix> {
    const sums = this.words[side].gather(rows);
    rows.forEach((row, at) => {
      for (const [word, probability] of dictionary[side][row])
        addTo(sums.row(at), this.words[otherSide(side)].row(word), probability);
    });
    return Promise.resolve(sums);
  }
}

function sentencesOf(text: EncodedText): number[][] {
  return Array.from({ length: sentenceCount(text) }, (_, n) => Array.from(wordsOf(text, n)));
}

function addTo(sum: Float32Array, values: Float32Array, weight: number): void {
  for (let i = 0; i < values.length; i++) sum[i] += weight * values[i];
}

/** What all the sentences of a text share says nothing about any of them. */
function centered(vectors: Matrix): Promise<Matrix> {
  const mean = new Float32Array(vectors.columns);
  for (let row = 0; row < vectors.rows; row++) addTo(mean, vectors.row(row), 1 / (vectors.rows + 1));
  for (let row = 0; row < vectors.rows; row++) addTo(vectors.row(row), mean, -1);
  return unitRows(vectors);
}
