import { batch, computed, signal } from '@preact/signals';
import type { Headword, ListQuery } from '../../src/protocol/review';
import type { Side } from '../../src/protocol/sides';
import { host } from '../host';
import { inBackground } from '../state/notices';
import { oneAtATime } from '../state/one-at-a-time';
import { remembered } from '../state/remembered';
import { view } from '../state/view';
import { PagedList } from './paged-list';
import { reading, startReading } from './reading';
import { inSteadyOrder, isSameWord } from './steady-order';
import { inTurn, inTurnUnlessOvertaken } from './turns';

/** A reviewer reads ahead, so a refinement leaves this many rows after the cursor alone. */
const ROWS_READ_AHEAD = 3;

export const query = remembered<ListQuery>('query', { side: 'source', order: 'queue' });
/** Says where the words of `query.words` come from. */
export const wordsTitle = remembered('wordsTitle', '');
export const list = signal<PagedList>();
export const cursor = signal(0);
export const selection = signal<ReadonlySet<number>>(new Set());
/** Whether the headword being read was reached by a link, and the cursor waits in the list. */
export const visiting = signal(false);

/** Going back to an earlier row must not let a refinement sweep away the rows judged after it. */
let furthestJudged = 0;

export function noteJudged(): void {
  furthestJudged = Math.max(furthestJudged, cursor.value);
}

export const isFiltered = computed(() => {
  const { search, status, minConfidence, reviewer, hubsOnly, words } = query.value;
  return [search, status, minConfidence, reviewer, hubsOnly, words].some(Boolean);
});

function reconcile(row: number, seen: Headword, fresh: Headword): Headword {
  const inSight = row >= cursor.value && row <= cursor.value + ROWS_READ_AHEAD;
  return inSight || selection.value.has(row) ? inSteadyOrder(seen, fresh) : fresh;
}

function onLost(lost: PagedList): void {
  // Later, since the request that found it lost fails, and takes the waiting turns with it.
  setTimeout(() => inTurn(() => list.value === lost && reopenList()));
}

async function openList(wanted: ListQuery): Promise<void> {
  const opened = new PagedList(await host.openList(wanted), wanted, { reconcile, onLost });
  const first = await opened.at(0);
  batch(() => {
    list.value = opened;
    furthestJudged = 0;
    cursor.value = 0;
    selection.value = new Set();
    visiting.value = false;
    if (first) startReading({ side: wanted.side, headword: first, fetch: () => opened.fetch(0) });
    else reading.value = undefined;
  });
}

/** Opens the list afresh, and stays with the headword that is being read. */
export async function reopenList(): Promise<void> {
  const before = reading.value;
  await openList(query.value);
  if (before) await goTo(before.side, before.headword.word);
}

/** After time away from the list, no key is aimed at the candidates that were shown, and they need not keep their places. */
export async function forgetCandidatesSeen(): Promise<void> {
  await list.value?.reload();
  const read = reading.value;
  const headword = await read?.fetch();
  if (read && headword) startReading({ ...read, headword });
}

export function changeQuery(change: Partial<ListQuery>): void {
  const wanted = { ...query.value, ...change };
  query.value = wanted;
  inTurnUnlessOvertaken(() => openList(wanted));
}

export function clearFilters(change: Partial<ListQuery> = {}): void {
  const { side, order } = query.value;
  query.value = { side, order };
  changeQuery(change);
}

/** Lists the words that a diagnostic leads to. */
export function showWords(side: Side, words: string[], title: string): void {
  wordsTitle.value = title;
  view.value = 'review';
  clearFilters({ side, words });
}

const lastKeptRow = () =>
  [...selection.value, furthestJudged, cursor.value + ROWS_READ_AHEAD].reduce((a, b) => Math.max(a, b));

/** No key waits for the new order. It is asked for again if the reviewer has gone on into it meanwhile. */
export const rerankAhead: () => Promise<void> = oneAtATime(async () => {
  const rows = list.value;
  if (!rows) return;
  const [{ id }, lastKept] = [rows, lastKeptRow()];
  const adopt = await rows.prepareRanking(lastKept);
  inTurn(() => (list.value?.id === id && lastKeptRow() <= lastKept ? adopt() : inBackground(rerankAhead())));
});

export async function moveTo(wanted: number): Promise<void> {
  const rows = list.value;
  if (!rows) return;
  const row = Math.max(0, Math.min(wanted, rows.total.value - 1));
  const headword = await rows.at(row);
  if (!headword || (row === cursor.value && !visiting.value)) return;
  batch(() => {
    cursor.value = row;
    visiting.value = false;
    startReading({ side: rows.query.side, headword, fetch: () => rows.fetch(row) });
  });
}

/** From a visit, the first step leads back to the cursor. */
export const moveBy = (rows: number): Promise<void> => moveTo(cursor.value + (visiting.value ? 0 : rows));

/** Reads a headword, in its row if that is at hand. */
export async function goTo(side: Side, word: string): Promise<void> {
  if (side === reading.value?.side && isSameWord(word, reading.value.headword.word)) return;
  const row = list.value?.query.side === side ? list.value.rowOf(word) : undefined;
  return row === undefined ? readApart(side, word) : moveTo(row);
}

/** Reads a headword without losing the place in the list. */
export function visit(side: Side, word: string): void {
  view.value = 'review';
  inTurn(() => readApart(side, word));
}

async function readApart(side: Side, word: string): Promise<void> {
  const fetch = () => host.headword(side, word);
  const headword = await fetch();
  batch(() => {
    visiting.value = true;
    startReading({ side, headword, fetch });
  });
}

export function toggleSelected(row: number): void {
  const rows = new Set(selection.value);
  if (!rows.delete(row)) rows.add(row);
  selection.value = rows;
}

/** Moves the cursor, selecting the rows that it passes; moving back over them lets them go. */
export async function selectTo(row: number): Promise<void> {
  const from = cursor.value;
  await moveTo(row);
  const to = cursor.value;
  const rows = new Set(selection.value);
  const retreating = from !== to && rows.has(from) && rows.has(to);
  for (let passed = Math.min(from, to); passed <= Math.max(from, to); passed++) {
    if (retreating) rows.delete(passed);
    else rows.add(passed);
  }
  selection.value = rows.add(to);
}

export function clearSelection(): void {
  selection.value = new Set();
}
