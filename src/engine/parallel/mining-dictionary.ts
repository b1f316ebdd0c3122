import type { MiningDictionary } from '../../corpus/mining/dictionary';
import { bothSides, bothSidesInTurn, otherSide, SIDES, type Side, type Sides } from '../../protocol/sides';
import type { Vocabulary } from '../../text/vocabulary';
import type { Model } from '../model/model';

const PROPOSALS = 5;
/** The most frequent words of each text get proposals. Rarer ones have only their vectors and their spelling. */
const PROPOSED_WORDS = 30_000;
/** The weight of a word that is written the same in both texts, as names and numerals are, and is not a common one. */
const SAME_SPELLING = 0.5;
const SHORTEST_NAME = 3;

/** The project's anchors, accepted pairs and proposals, between the words of two texts. */
export async function miningDictionary(model: Model, vocabularies: Sides<Vocabulary>): Promise<MiningDictionary> {
  const dictionary = await bothSidesInTurn((side) => proposed(model, side, vocabularies));
  const add = (rows: Sides<number | undefined>, weight: number): void => {
    for (const side of SIDES) {
      const [own, other] = [rows[side], rows[otherSide(side)]];
      if (own !== undefined && other !== undefined)
        dictionary[side][own].set(other, Math.max(weight, dictionary[side][own].get(other) ?? 0));
    }
  };
  for (const pair of model.anchors)
    add(
      bothSides((side) => vocabularies[side].rowOfKey(pair[side])),
      1,
    );
  vocabularies.source.words.forEach((word, source) => {
    if (word.length >= SHORTEST_NAME || /\p{N}/u.test(word))
      add({ source, target: vocabularies.target.rowOfKey(word) }, SAME_SPELLING);
  });
  for (const translations of [...dictionary.source, ...dictionary.target]) {
    const total = [...translations.values()].reduce((sum, weight) => sum + weight, 0);
    if (total > 1) for (const [word, weight] of translations) translations.set(word, weight / total);
  }
  return dictionary;
}

async function proposed(model: Model, side: Side, vocabularies: Sides<Vocabulary>): Promise<Map<number, number>[]> {
  const { words } = vocabularies[side];
  const proposals = await model.propose(side, words.slice(0, PROPOSED_WORDS), { top: PROPOSALS });
  return words.map((_, row) => {
    const translations = new Map<number, number>();
    for (const { word, confidence } of proposals.at(row) ?? []) {
      const other = vocabularies[otherSide(side)].rowOfKey(word);
      if (other !== undefined) translations.set(other, confidence);
    }
    return translations;
  });
}
