export type Side = 'source' | 'target';
export type Sides<T> = Record<Side, T>;

/** A word or phrase of each language. */
export type Pair = Sides<string>;

export const SIDES = ['source', 'target'] as const;

export function otherSide(side: Side): Side {
  return side === 'source' ? 'target' : 'source';
}

export function bothSides<T>(make: (side: Side) => T): Sides<T> {
  return { source: make('source'), target: make('target') };
}

/** One side after the other, so that only one side's working memory is held at a time. */
export async function bothSidesInTurn<T>(make: (side: Side) => Promise<T>): Promise<Sides<T>> {
  return { source: await make('source'), target: await make('target') };
}

/** Puts `own` on `side`, and `other` across from it. */
export function fromSide<T>(side: Side, own: T, other: T): Sides<T> {
  return side === 'source' ? { source: own, target: other } : { source: other, target: own };
}
