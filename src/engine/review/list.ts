import { getOrAdd } from '../../compute/maps';
import type { ListQuery } from '../../protocol/review';
import type { Edition } from './edition';
import { headwordsOf, Queue, QUEUE_POOL } from './queue';
import { search } from './search';

/** The open headwords that a list waits for. The rest of the pool joins in from the background. */
const FIRST_POOL = QUEUE_POOL / 8;

/** The keys of the headwords that `query` picks, in its order. */
export async function listHeadwords(edition: Edition, query: ListQuery): Promise<string[]> {
  const { dictionary } = edition;
  const { side } = query;
  const typed = query.search?.trim();
  const rankOf = typed ? await search(edition, side, typed) : undefined;
  let keys = query.words
    ? byFrequency(edition, query, [...new Set(query.words.map((word) => dictionary.keyOf(side, word)))])
    : headwordsOf(dictionary, side, edition.listedWords(side));
  if (rankOf) keys = keys.filter((key) => rankOf(key) > 0);
  keys = withVerdicts(edition, query, keys);
  const needsProposals =
    query.order === 'queue' || query.order === 'confidence' || query.minConfidence || query.hubsOnly;
  if (needsProposals && !typed) await edition.proposals?.fetch(side, keys.slice(0, FIRST_POOL));
  keys = await inOrder(edition, query, withProposals(edition, query, keys));
  return rankOf ? bestMatchesFirst(keys, rankOf) : keys;
}

function byFrequency({ dictionary }: Edition, { side }: ListQuery, keys: string[]): string[] {
  const vocabulary = dictionary.vocabularies[side];
  const rowOf = (key: string): number => vocabulary.rowOfKey(key) ?? vocabulary.size;
  return keys.sort((a, b) => rowOf(a) - rowOf(b));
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
      const rated: { key: string; confidence: number }[] = [];
      const unrated = keys.filter((key) => {
        const confidence = edition.firstProposal(side, key)?.confidence;
        return confidence === undefined || !rated.push({ key, confidence });
      });
      return rated
        .sort((a, b) => b.confidence - a.confidence)
        .map(({ key }) => key)
        .concat(unrated);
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

/** Equal matches keep their order. */
function bestMatchesFirst(keys: string[], rankOf: (key: string) => number): string[] {
  const groups = new Map<number, string[]>();
  for (const key of keys) getOrAdd(groups, rankOf(key), () => []).push(key);
  return ([] as string[]).concat(...[...groups].sort(([a], [b]) => a - b).map(([, group]) => group));
}
