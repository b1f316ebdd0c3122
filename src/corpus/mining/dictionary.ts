import { bothSides, otherSide, SIDES, type Sides } from '../../protocol/sides';
import { silentTask } from '../../protocol/task';
import { alignWords } from '../word-alignment/aligner';
import type { Bitext } from '../word-alignment/bitext';

/** How many links the project's dictionary is worth for each word. */
const PRIOR_LINKS = 2;

/** For each word of each text, the probabilities of its translations, by their rows in the other. They sum to 1 or less. */
export type MiningDictionary = Sides<Map<number, number>[]>;

/** What the word aligner learns from `found`, sentence pairs in the rows of the two texts, added to `prior`. */
export function learnDictionary(prior: MiningDictionary, found: Bitext): MiningDictionary {
  const similarity = (source: number, target: number): number =>
    Math.min(1, 2 * ((prior.source[source].get(target) ?? 0) + (prior.target[target].get(source) ?? 0)));
  const { table } = alignWords(found, { similarity }, silentTask, () => undefined);
  const counts = bothSides((side) =>
    prior[side].map(
      (translations) => new Map(Array.from(translations, ([word, share]) => [word, PRIOR_LINKS * share])),
    ),
  );
  const totals = bothSides((side) => new Float64Array(prior[side].length).fill(PRIOR_LINKS));
  for (let source = 0; source < prior.source.length; source++) {
    for (let pair = table.starts[source]; pair < table.starts[source + 1]; pair++) {
      // One link is left out, so that no sentence pair vouches for itself.
      const links = table.links[pair] - 1;
      if (links <= 0) continue;
      const rows = { source, target: table.targets[pair] };
      for (const side of SIDES) {
        const [own, other] = [rows[side], rows[otherSide(side)]];
        counts[side][own].set(other, (counts[side][own].get(other) ?? 0) + links);
        totals[side][own] += links;
      }
    }
  }
  return bothSides((side) =>
    counts[side].map((translations, row) => {
      for (const [word, count] of translations) translations.set(word, count / totals[side][row]);
      return translations;
    }),
  );
}
