import type { ListQuery } from '../../protocol/review';
import type { Edition } from './edition';
import { within } from './proposals';
import { byRating, headwordsOf, Queue, QUEUE_POOL } from './queue';
import { search } from './search';

/** How long a list that ranks by proposals waits for them, when too few have been made in the background. */
const PATIENCE_MS = 300;
/** It waits longer for this many: the very commonest words alone would head the queue with its least sure proposals. */
const ENOUGH_TO_RANK = 200;
const LONGEST_WAIT_MS = 3000;

/** The keys of the headwords that `query` picks, in its order. Better matches for a search come first in any order. */
export async function listHeadwords(edition: Edition, query: ListQuery): Promise<string[]> {
  const { side, order, minConfidence, hubsOnly } = query;
  const { proposals } = edition;
  const groups = (await selection(edition, query)).map((keys) => withVerdicts(edition, query, keys));
  const usesProposals = order === 'queue' || order === 'confidence' || minConfidence || hubsOnly;
  if (usesProposals && proposals && proposals.known[side].size < ENOUGH_TO_RANK && !query.search) {
    const briefly = within(PATIENCE_MS);
    await proposals.fetch(side, groups[0].slice(0, ENOUGH_TO_RANK), within(LONGEST_WAIT_MS));
    await proposals.fetch(side, groups[0].slice(0, QUEUE_POOL), briefly);
  }
  let listed: string[] = [];
  for (const keys of groups) listed = listed.concat(await inOrder(edition, query, withProposals(edition, query, keys)));
  return listed;
}

/** Each group comes most frequent first. */
async function selection(edition: Edition, { side, words, search: typed }: ListQuery): Promise<string[][]> {
  const { dictionary } = edition;
  const named = words && new Set(words.map((word) => dictionary.keyOf(side, word)));
  if (typed?.trim()) {
    const groups = await search(edition, side, typed);
    return named ? groups.map((keys) => keys.filter((key) => named.has(key))) : groups;
  }
  if (!named) return [headwordsOf(dictionary, side, edition.listedWords(side))];
  const vocabulary = dictionary.vocabularies[side];
  const rowOf = (key: string): number => vocabulary.rowOfKey(key) ?? vocabulary.size;
  return [[...named].sort((a, b) => rowOf(a) - rowOf(b))];
}

function withVerdicts(edition: Edition, { side, status, reviewer }: ListQuery, keys: string[]): string[] {
  if (!status && !reviewer) return keys;
  const { dictionary } = edition;
  const { lexicon } = dictionary;
  const listed = edition.listedWords(side);
  const hasStatus = (key: string): boolean =>
    status === 'anchor' || status === 'rejected'
      ? dictionary.headword(side, key).translations.some((translation) => translation.status === status)
      : !status || dictionary.status(side, key) === status;
  const hasReviewer = (key: string): boolean =>
    !reviewer ||
    [...lexicon.standingOnPairsOf(side, key), ...lexicon.standingOnHeadword(side, key)].some(
      (record) => record.reviewer === reviewer,
    );
  const takesUnlisted = status === 'undecided' && !reviewer;
  return keys.filter((key) => (listed.has(key) ? hasStatus(key) && hasReviewer(key) : takesUnlisted));
}

function withProposals(edition: Edition, { side, minConfidence, hubsOnly }: ListQuery, keys: string[]): string[] {
  if (!minConfidence && !hubsOnly) return keys;
  return keys.filter((key) => {
    const first = edition.firstProposal(side, key);
    return (first?.confidence ?? 0) >= (minConfidence ?? 0) && (!hubsOnly || first?.hub);
  });
}

async function inOrder(edition: Edition, { side, order }: ListQuery, keys: string[]): Promise<string[]> {
  switch (order) {
    case 'frequency':
      return keys;
    case 'queue':
      return new Queue(edition.dictionary, side, keys, edition.listedWords(side)).ranked(
        edition.proposals?.known[side],
      );
    case 'confidence': {
      const { rated, unrated } = byRating(keys, (key) => edition.firstProposal(side, key)?.confidence);
      return rated.concat(unrated);
    }
    case 'alphabetical': {
      const index = await edition.index(side);
      const positions = keys.map((key) => index.positionOf(key));
      const sorted = await index.inAlphabeticalOrder();
      const picked = new Uint8Array(index.keys.length);
      for (const position of positions) picked[position] = 1;
      return sorted.filter((position) => picked[position]).map((position) => index.keys[position]);
    }
  }
}
