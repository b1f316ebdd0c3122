import { setImmediate } from 'node:timers/promises';

/** Few enough words to fold or collate in some milliseconds. */
const SLICE = 2048;

/** Visits 0 to `count`, letting requests through in between. */
export async function forEachInSlices(count: number, visit: (position: number) => void): Promise<void> {
  for (let position = 0; position < count; position++) {
    visit(position);
    if (position % SLICE === SLICE - 1) await setImmediate();
  }
}

/** A merge sort that lets requests through. */
export async function sortInSlices<Item>(items: Item[], compare: (a: Item, b: Item) => number): Promise<Item[]> {
  if (items.length <= SLICE) {
    await setImmediate();
    return items.toSorted(compare);
  }
  const middle = items.length >> 1;
  const left = await sortInSlices(items.slice(0, middle), compare);
  return mergeInSlices(left, await sortInSlices(items.slice(middle), compare), compare);
}

export async function mergeInSlices<Item>(
  left: Item[],
  right: Item[],
  compare: (a: Item, b: Item) => number,
): Promise<Item[]> {
  const merged: Item[] = [];
  let [l, r] = [0, 0];
  await forEachInSlices(left.length + right.length, () => {
    const fromLeft = r === right.length || (l < left.length && compare(left[l], right[r]) <= 0);
    merged.push(fromLeft ? left[l++] : right[r++]);
  });
  return merged;
}
