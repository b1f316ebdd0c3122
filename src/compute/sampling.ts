const ENOUGH_TO_GUESS_FROM = 400;

/** At most `limit` of `items`, evenly spaced, so that every part of a file or of a frequency list keeps its share. */
export function evenSample<Item>(items: Item[], limit = ENOUGH_TO_GUESS_FROM): Item[] {
  if (items.length <= limit) return items;
  return Array.from({ length: limit }, (_, index) => items[Math.floor((index * items.length) / limit)]);
}
