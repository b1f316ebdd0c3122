import { getOrAdd } from '../../compute/maps';
import { otherSide, type Side } from '../../protocol/sides';
import { isWord } from '../../text/tokenize';
import type { Edition } from './edition';
import { Match } from './word-index';

const COMPLETIONS = 20;
/** Further down, a proposal is too unlikely to make its headword a match. */
const PROPOSALS_SEARCHED = 3;
/** A match on a translation ranks just behind as good a match on the headword itself. */
const BEHIND = 0.5;

/** The headwords that match in either language, in groups from the best matches down, each by frequency. */
export async function search(edition: Edition, side: Side, typed: string): Promise<string[][]> {
  const other = otherSide(side);
  const [own, across] = [await edition.index(side), await edition.index(other)];
  const ranks = Float32Array.from(own.match(typed));
  const matchesAcross = across.match(typed);
  const lend = (key: string, translation: string): void => {
    const match = matchesAcross[across.positionOf(translation)];
    if (!match || match === Match.inside) return;
    const position = own.positionOf(key);
    ranks[position] = Math.min(ranks[position] || Infinity, match + BEHIND);
  };
  const { dictionary } = edition;
  const listed = edition.listedWords(side);
  for (const [key, candidates] of edition.proposals?.known[side] ?? [])
    if (!listed.has(key)) for (const { word } of candidates.slice(0, PROPOSALS_SEARCHED)) lend(key, word);
  for (const key of listed) {
    const proposed = edition.candidates(side, key)?.slice(0, PROPOSALS_SEARCHED) ?? [];
    const statuses = dictionary.lexicon.statusesByTranslation(side, key);
    for (const word of [
      ...statuses.keys(),
      ...(dictionary.anchors[side].get(key) ?? []),
      ...proposed.map((p) => p.word),
    ])
      if (statuses.get(word) !== 'rejected') lend(key, word);
  }
  const groups = new Map<number, string[]>();
  for (let position = 0; position < ranks.length; position++) {
    const key = own.keys[position];
    if (ranks[position] && ((position < own.vocabulary.size && isWord(key)) || listed.has(key)))
      getOrAdd(groups, ranks[position], () => []).push(key);
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, keys]) => keys);
}

/** The same letters with any marks come first, then longer words, each by frequency. */
export async function complete(edition: Edition, side: Side, typed: string): Promise<string[]> {
  const index = await edition.index(side);
  const matches = index.match(typed);
  const keys: string[] = [];
  for (let match: number = Match.exact; match < Match.inside; match++) {
    let position = -1;
    while (keys.length < COMPLETIONS && (position = matches.indexOf(match, position + 1)) >= 0)
      if (edition.knows(side, index.keys[position])) keys.push(index.keys[position]);
  }
  return keys.map((key) => edition.dictionary.headword(side, key).word);
}
