import { AfaraError } from '../../protocol/errors';
import { PROPOSED_AHEAD, type Headword, type ListQuery, type OpenList } from '../../protocol/review';
import { fromSide, otherSide, SIDES, type Pair, type Side } from '../../protocol/sides';
import { isWord } from '../../text/tokenize';
import type { Edition } from './edition';
import { listHeadwords } from './list';
import { within } from './proposals';

/** Lists are never closed: the least recently used are forgotten. */
const LISTS_KEPT = 16;
/** A side counts as under review for this long after a list of it was used. */
const IN_USE_MS = 10 * 60_000;
const RECENT_ROWS = 80;
const MOMENT_MS = 500;

interface List {
  side: Side;
  keys: string[];
  used: number;
  /** The rows that were fetched last, which are likely to be on screen. */
  recent: string[];
}

/** Orders of headwords, each fixed when it is opened, so that no row moves. */
export class OpenLists {
  private readonly lists = new Map<number, List>();
  // An id from before a restart must not name a list of this engine.
  private lastId = Date.now();

  get sidesInUse(): Side[] {
    const lists = [...this.lists.values()].filter(({ used }) => performance.now() - used < IN_USE_MS);
    return SIDES.filter((side) => lists.some((list) => list.side === side));
  }

  /** The headwords that were last on screen. */
  recentRows(side: Side): string[] {
    return this.lastShown(side)?.recent ?? [];
  }

  /** The headword below one that was last on screen. */
  rowAfter(side: Side, key: string): string | undefined {
    const list = this.lastShown(side);
    return list?.recent.includes(key) ? list.keys.at(list.keys.indexOf(key) + 1) : undefined;
  }

  async open(edition: Edition, query: ListQuery, keep?: { list: number; row: number }): Promise<OpenList> {
    const earlier = keep && this.lists.get(keep.list);
    const kept = new Set(keep && earlier?.side === query.side ? earlier.keys.slice(0, keep.row + 1) : []);
    const ranked = await listHeadwords(edition, query);
    const keys = kept.size > 0 ? [...kept].concat(ranked.filter((key) => !kept.has(key))) : ranked;
    const id = ++this.lastId;
    this.lists.set(id, { side: query.side, keys, used: performance.now(), recent: [] });
    if (this.lists.size > LISTS_KEPT) this.lists.delete([...this.lists.keys()][0]);
    return { id, total: keys.length };
  }

  page(edition: Edition, id: number, start: number, count: number, hurry = false): Promise<Headword[]> {
    const list = this.use(id);
    const keys = list.keys.slice(start, start + count);
    list.recent = [...new Set([...keys, ...list.recent])].slice(0, RECENT_ROWS);
    return edition.headwords(list.side, keys, hurry);
  }

  async prepareFirstProposals(edition: Edition, id: number): Promise<number> {
    const { proposals, dictionary } = edition;
    const { side, keys } = this.inBulk(edition, id);
    const withVectors = keys.filter((key) => dictionary.vocabularies[side].rowOfKey(key) !== undefined);
    if (!proposals || withVectors.length === 0) return 1;
    await proposals.fetch(side, withVectors, within(MOMENT_MS));
    return withVectors.filter((key) => proposals.known[side].has(key)).length / withVectors.length;
  }

  async firstProposals(edition: Edition, id: number, minConfidence = 0): Promise<Pair[]> {
    const { side, keys } = this.inBulk(edition, id);
    const { dictionary } = edition;
    await edition.proposals?.fetch(side, keys);
    return keys.flatMap((key) => {
      const first = dictionary.status(side, key) === 'undecided' && edition.firstProposal(side, key);
      if (!first || (first.confidence ?? 0) < minConfidence) return [];
      return fromSide(side, dictionary.written(side, key), dictionary.written(otherSide(side), first.word));
    });
  }

  /** The headwords of a list that a bulk verdict covers. */
  private inBulk({ dictionary }: Edition, id: number): Pick<List, 'side' | 'keys'> {
    const list = this.use(id);
    const { side, keys } = list;
    if (keys.length <= PROPOSED_AHEAD) return list;
    const vocabulary = dictionary.vocabularies[side];
    return { side, keys: keys.filter((key) => (vocabulary.rowOfKey(key) ?? 0) < PROPOSED_AHEAD) };
  }

  private lastShown(side: Side): List | undefined {
    return [...this.lists.values()].findLast((list) => list.side === side && list.recent.length > 0);
  }

  private use(id: number): List {
    const list = this.lists.get(id);
    if (!list) throw new AfaraError('usage', 'This list is no longer open. Open it again.');
    this.lists.delete(id);
    this.lists.set(id, list);
    list.used = performance.now();
    return list;
  }
}

export function frequentHeadwords({ dictionary }: Edition, side: Side, count: number): string[] {
  return dictionary.vocabularies[side].words.slice(0, count).filter(isWord);
}
