import { signal } from '@preact/signals';
import { AfaraError, toAfaraError } from '../../src/protocol/errors';
import type { Headword, ListQuery, OpenList } from '../../src/protocol/review';
import { host } from '../host';
import { inBackground } from '../state/notices';
import { oneAtATime } from '../state/one-at-a-time';
import { isSameWord } from './steady-order';

const PAGE_ROWS = 20;
/** Pages further than this from the screen are let go. */
const PAGES_KEPT_AROUND = 25;

const pageOf = (row: number) => Math.floor(row / PAGE_ROWS);

interface Owner {
  /** Decides what a row shows when the engine sends it again. */
  reconcile(row: number, seen: Headword, fresh: Headword): Headword;
  /** The engine was restarted, and no longer holds this list. */
  onLost(list: PagedList): void;
}

/** The part of an open list that is near the screen. */
export class PagedList {
  readonly total = signal(0);
  private readonly rows = signal<ReadonlyMap<number, Headword>>(new Map());
  /** The requests for the pages that are up to date, or soon will be. */
  private readonly pages = new Map<number, Promise<void>>();
  private shown = { first: 0, last: 0 };

  constructor(
    private open: OpenList,
    readonly query: ListQuery,
    private readonly owner: Owner,
  ) {
    this.total.value = open.total;
  }

  get id(): number {
    return this.open.id;
  }

  peek(row: number): Headword | undefined {
    return this.rows.value.get(row);
  }

  async at(row: number): Promise<Headword | undefined> {
    if (!this.peek(row)) await this.load(pageOf(row));
    return this.peek(row);
  }

  /** The present state of one row, with all its candidates. */
  async fetch(row: number): Promise<Headword | undefined> {
    return (await this.request(row, 1, false)).at(0);
  }

  /** Among the rows at hand. */
  rowOf(word: string): number | undefined {
    return [...this.rows.value].find(([, headword]) => isSameWord(headword.word, word))?.[0];
  }

  show(first: number, last: number): Promise<void> {
    this.shown = { first, last };
    return this.loadShown();
  }

  /** Rows keep what they show until their new state has come. */
  refresh(): Promise<void> {
    this.pages.clear();
    return this.loadShown();
  }

  /** Rows take their new state as it comes, with nothing kept of the old. */
  reload(): Promise<void> {
    this.rows.value = new Map();
    return this.refresh();
  }

  /** Ranks the rows after `lastKept` afresh. Nothing changes until the function that it gives is called. */
  async prepareRanking(lastKept: number): Promise<() => void> {
    const open = await host.openList(this.query, { list: this.id, row: lastKept });
    const { first, last } = this.shown;
    const shown = await host.page(open.id, first, last - first + 1, true);
    return () => {
      this.open = open;
      this.total.value = open.total;
      this.rows.value = new Map([
        ...shown.map((headword, offset) => [first + offset, headword] as const),
        ...[...this.rows.value].filter(([row]) => row <= lastKept),
      ]);
      inBackground(this.refresh());
    };
  }

  private readonly loadShown: () => Promise<void> = oneAtATime(async () => {
    const { first, last } = this.shown;
    for (let page = pageOf(first); page <= pageOf(last); page++) await this.load(page);
    // The candidates of rare words take a while, and the engine sends what it has.
    const pending = [...this.rows.value].filter(([row, { pending }]) => pending && row >= first && row <= last);
    for (const [row] of pending) this.pages.delete(pageOf(row));
    if (pending.length) inBackground(this.loadShown());
  });

  private load(page: number): Promise<void> {
    const start = page * PAGE_ROWS;
    if (start >= this.open.total) return Promise.resolve();
    let request = this.pages.get(page);
    if (!request) {
      const { id } = this;
      request = this.request(start, PAGE_ROWS, true).then(
        (headwords) => (id === this.id ? this.store(start, headwords) : this.load(page)),
        (thrown: unknown) => {
          this.pages.delete(page);
          throw thrown;
        },
      );
      this.pages.set(page, request);
    }
    return request;
  }

  private async request(start: number, count: number, hurry: boolean): Promise<Headword[]> {
    try {
      return await host.page(this.id, start, count, hurry);
    } catch (thrown) {
      if (toAfaraError(thrown).kind !== 'usage') throw thrown;
      this.owner.onLost(this);
      throw new AfaraError('cancelled', 'The list is being opened again.');
    }
  }

  private store(start: number, headwords: Headword[]): void {
    const isNear = (page: number) => Math.abs(page - pageOf(this.shown.first)) <= PAGES_KEPT_AROUND;
    for (const page of this.pages.keys()) if (!isNear(page)) this.pages.delete(page);
    const rows = new Map([...this.rows.value].filter(([row]) => isNear(pageOf(row))));
    headwords.forEach((fresh, offset) => {
      const row = start + offset;
      const seen = rows.get(row);
      rows.set(row, seen && isSameWord(seen.word, fresh.word) ? this.owner.reconcile(row, seen, fresh) : fresh);
    });
    this.rows.value = rows;
  }
}
