import { bothSides, otherSide, type Pair, type Side, type Sides } from '../protocol/sides';
import type { Language } from '../text/language';
import { Vocabulary } from '../text/vocabulary';
import { strongestFirst, unpackLinked, type LinkedWord, type LinkTable } from './evidence/link-table';

const MOST_TRANSLATIONS = 15;
/** A translation of a related form is offered when it is this likely for them. */
const LEAST_RELATED = 0.05;
const SEED = { links: 1.5, probability: 0.25, reverse: 0.2 };

export interface ParallelTranslation extends LinkedWord {
  /** Its probability as a translation of the headword's related forms, such as `hissing` for `hiss`. */
  related: number;
  /** The probability of all the translations that hold it, itself included: `ṣàánú` speaks for `àánú`. */
  contained: number;
}

/** What the word alignment of a parallel text says about each word. Words are keys. */
export class ParallelEvidence {
  /** All the words and multiword terms of the parallel text, most frequent first. */
  readonly vocabularies: Sides<Vocabulary>;
  readonly counts: Sides<Float64Array>;
  private seedPairs?: Pair[];

  constructor(
    private readonly lists: Sides<LinkTable>,
    languages: Sides<Language>,
  ) {
    this.vocabularies = bothSides((side) => new Vocabulary(languages[side], lists[side].words));
    this.counts = bothSides((side) => lists[side].counts);
  }

  /** Best first. */
  translations(side: Side, key: string): ParallelTranslation[] {
    const row = this.vocabularies[side].rowOfKey(key);
    if (row === undefined) return [];
    const related = this.ofRelatedForms(side, row);
    const linked = this.linked(side, row);
    for (const [word, probability] of related) {
      if (probability >= LEAST_RELATED && !linked.some((each) => each.word === word))
        linked.push({ word, links: 0, probability: 0, reverse: 0, lexical: 0, together: 0, dice: 0 });
    }
    const containing = (word: string): LinkedWord[] =>
      linked.filter((other) => (word.length > 1 ? other.word.includes(word) : other.word === word));
    return linked
      .map((each) => ({
        ...each,
        related: related.get(each.word) ?? 0,
        contained: containing(each.word).reduce((sum, { probability }) => sum + probability, 0),
      }))
      .sort(strongestFirst)
      .slice(0, MOST_TRANSLATIONS);
  }

  /** Words that are clearly each other's first translation, most frequent first. */
  seeds(): Pair[] {
    return (this.seedPairs ??= this.findSeeds());
  }

  private findSeeds(): Pair[] {
    return this.vocabularies.source.words.flatMap((source, row) => {
      const best = this.linked('source', row).at(0);
      if (!best || best.links < SEED.links || best.probability < SEED.probability || best.reverse < SEED.reverse)
        return [];
      const back = this.linked('target', this.vocabularies.target.rowOfKey(best.word) ?? 0).at(0);
      return back?.word === source ? { source, target: best.word } : [];
    });
  }

  private linked(side: Side, row: number): LinkedWord[] {
    return unpackLinked(this.lists[side], row, this.lists[otherSide(side)].words);
  }

  /** A frequent form counts for more than a rare one, but does not drown it. */
  private ofRelatedForms(side: Side, row: number): Map<string, number> {
    const { starts, members } = this.lists[side].relatedForms;
    const forms = members.subarray(starts[row], starts[row + 1]);
    const weightOf = (form: number): number => Math.sqrt(this.counts[side][form]);
    const total = forms.reduce((sum, form) => sum + weightOf(form), 0);
    const pooled = new Map<string, number>();
    for (const form of forms) {
      for (const { word, probability } of this.linked(side, form))
        pooled.set(word, (pooled.get(word) ?? 0) + (probability * weightOf(form)) / total);
    }
    return pooled;
  }
}
