import { getOrAdd } from './maps';

/** In the order in which each group is first met. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) getOrAdd(groups, keyOf(item), () => []).push(item);
  return [...groups.values()];
}

/** The distinct items. Of two that are as common, the one met first comes first. */
export function commonestFirst<Item>(items: Item[]): Item[] {
  return groupBy(items, (item) => item)
    .sort((a, b) => b.length - a.length)
    .map(([item]) => item);
}

/** The smallest, when several are as common. */
export function commonest(numbers: number[]): number | undefined {
  return commonestFirst(numbers.toSorted((a, b) => a - b)).at(0);
}
