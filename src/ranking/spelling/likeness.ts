import { distance } from 'fastest-levenshtein';

/** 1 for the same letters, 0 for none in common. */
export function editLikeness(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}

export function commonPrefix(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let length = 0;
  while (length < shorter && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

function commonSuffix(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let length = 0;
  while (length < shorter && a.charCodeAt(a.length - 1 - length) === b.charCodeAt(b.length - 1 - length)) length++;
  return length;
}

/** Words of a greater `stemLikeness` are probably forms of one word. */
export const SAME_STEM = 0.6;

/** How much of two words of one language is a shared stem, whether the language adds its affixes before or after. */
export function stemLikeness(a: string, b: string): number {
  return (2 * Math.max(commonPrefix(a, b), commonSuffix(a, b))) / Math.max(a.length + b.length, 1);
}
