import { getOrAdd } from '../../compute/maps';
import { DEPTH } from '../../evaluate/precision';
import { glossPieces, type ChosenGloss } from '../../evaluate/word-by-word';
import type { Lexicon } from '../../project/lexicon';
import type { Candidate } from '../../protocol/alignment';
import type { GlossPiece, Query } from '../../protocol/evaluation';
import { fromSide, otherSide, type Pair } from '../../protocol/sides';
import { splitIntoPhrases } from '../../text/phrases';
import { isWord } from '../../text/tokenize';
import type { Model } from '../model/model';

/** A word with no vector is most often a name, which is better kept than guessed at. */
const LEAST_CONFIDENCE_WITHOUT_VECTOR = 0.5;
const UNKNOWN: ChosenGloss = { status: 'unknown' };

/** Chooses one translation for each word or phrase: a checked one, or else an anchor, or else the first proposal. */
export class Glosser {
  private readonly choices = new Map<string, ChosenGloss>();
  /** Each headword's translations in the anchor files, most frequent first. */
  private readonly anchors = new Map<string, string[]>();

  /** Without a model, only checked entries translate. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly model: Model | undefined,
    private readonly query: Query,
  ) {
    const across = otherSide(query.side);
    const rarity = (anchor: Pair): number => model?.vocabularies[across].rowOfKey(anchor[across]) ?? Number.MAX_VALUE;
    const unruled = model?.anchorList.filter((anchor) => lexicon.standingOnPair(anchor).length === 0) ?? [];
    for (const anchor of unruled.sort((a, b) => rarity(a) - rarity(b)))
      getOrAdd(this.anchors, anchor[query.side], () => []).push(anchor[across]);
  }

  async gloss(texts: string[]): Promise<GlossPiece[][]> {
    const { side, retrieval } = this.query;
    const language = this.lexicon.languages[side];
    const phrases = texts.map((text) => splitIntoPhrases(text, language, (key) => this.isKnown(key)));
    const keys = [...new Set(phrases.flat().map(({ key }) => key))].filter((key) => !this.choices.has(key));
    const proposals = await this.model?.propose(side, keys, { top: DEPTH, retrieval });
    keys.forEach((key, at) => this.choices.set(key, this.choose(key, proposals?.[at] ?? [])));
    return texts.map((text, at) => glossPieces(text, phrases[at], (key) => this.choices.get(key) ?? UNKNOWN));
  }

  private isKnown(key: string): boolean {
    if (this.lexicon.statuses(this.query.side, key).includes('accepted')) return true;
    return (this.anchors.has(key) || this.hasVector(key)) && !this.lexicon.isClosed(this.query.side, key);
  }

  private hasVector(key: string): boolean {
    return this.model?.vocabularies[this.query.side].rowOfKey(key) !== undefined;
  }

  private choose(key: string, candidates: Candidate[]): ChosenGloss {
    const { lexicon } = this;
    const { side } = this.query;
    const across = otherSide(side);
    const likeliest = (words: string[]): string => {
      const keys = words.map((word) => lexicon.languages[across].key(word));
      const favoured = candidates.find(({ word }) => keys.includes(word));
      return words[favoured ? keys.indexOf(favoured.word) : 0];
    };

    const checked = lexicon.translations(side, key).filter(({ status }) => status === 'accepted');
    if (checked.length > 0) return { status: 'accepted', gloss: likeliest(checked.map((entry) => entry[across])) };
    if (this.lexicon.isClosed(this.query.side, key)) return UNKNOWN;
    const anchors = this.anchors.get(key);
    if (anchors) return { status: 'anchor', gloss: likeliest(anchors) };
    const first = candidates.find(({ word }) => lexicon.standingOnPair(fromSide(side, key, word)).length === 0);
    // Numbers lie close together among the vectors, and the nearest is seldom the same number.
    if (!first || !isWord(key)) return UNKNOWN;
    if (!this.hasVector(key) && first.confidence < LEAST_CONFIDENCE_WITHOUT_VECTOR) return UNKNOWN;
    return { status: 'proposed', gloss: first.word, confidence: first.confidence };
  }
}
