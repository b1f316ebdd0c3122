/** Endings and beginnings by their length; a beginning is written as a negative one. */
const AFFIXES = [1, 2, 3, -1];
/** Counts are drawn towards chance by this much, so that rare affixes say little. */
const SMOOTHING = 1.5;

const affixOf = (word: string, length: number): string => (length > 0 ? word.slice(-length) : word.slice(0, -length));

function increase(counts: Map<string, number>, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1);
}

/** Which affixes go together in translation, as English -ly does with French -ment. */
export class AffixPairs {
  private readonly total: number;
  private readonly tables = AFFIXES.map((length) => ({
    length,
    own: new Map<string, number>(),
    across: new Map<string, number>(),
    together: new Map<string, Map<string, number>>(),
  }));

  constructor(pairs: [string, string][]) {
    this.total = pairs.length;
    for (const { length, own, across, together } of this.tables) {
      for (const [word, translation] of pairs) {
        const [affix, other] = [affixOf(word, length), affixOf(translation, length)];
        increase(own, affix);
        increase(across, other);
        const partners = together.get(affix) ?? new Map<string, number>();
        together.set(affix, partners);
        increase(partners, other);
      }
    }
  }

  /** For one word, the mean pointwise mutual information of its affixes with a translation's. */
  agreementWith(word: string): (translation: string) => number {
    const tables = this.tables.map(({ length, own, across, together }) => {
      const affix = affixOf(word, length);
      return { length, across, share: (own.get(affix) ?? 0) / (this.total || 1), partners: together.get(affix) };
    });
    return (translation) => {
      let ratio = 1;
      for (const { length, across, share, partners } of tables) {
        const other = affixOf(translation, length);
        ratio *= ((partners?.get(other) ?? 0) + SMOOTHING) / (share * (across.get(other) ?? 0) + SMOOTHING);
      }
      return Math.log(ratio) / tables.length;
    };
  }
}
