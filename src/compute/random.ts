import { crc32 } from 'node:zlib';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The only source of chance in Afara, so that a seed fixes every result. */
export class Random {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // Close seeds start on close states.
    this.generator.jump();
  }

  /** From 0 up to 1. */
  readonly uniform = (): number => uniformFloat32(this.generator);

  readonly gaussian = (): number =>
    Math.sqrt(-2 * Math.log(1 - this.uniform())) * Math.cos(2 * Math.PI * this.uniform());

  below(limit: number): number {
    return Math.floor(this.uniform() * limit);
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

/** A whole number that looks random, but that `seed` and `name` fix whatever else is drawn. */
export function lotOf(seed: number, name: string): number {
  return redrawn(crc32(name), seed);
}

/** Another such number for each `turn`. */
export function redrawn(lot: number, turn: number): number {
  const mixed = Math.imul(lot ^ Math.imul(turn + 1, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8;
}
