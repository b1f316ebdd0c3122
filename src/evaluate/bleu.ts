import { geometricMean, sum } from 'simple-statistics';
import { percent } from './statistics';

const ORDERS = [1, 2, 3, 4];

/** Corpus BLEU (Papineni et al. 2002) with one reference to a sentence and no smoothing, from 0 to 100. */
export function bleu(translations: string[][], references: string[][]): number {
  const precisions = ORDERS.map((order) => clippedPrecision(translations, references, order));
  if (!precisions.every((precision) => precision > 0)) return 0;
  const length = (sentences: string[][]): number => sum(sentences.map((words) => words.length));
  const brevityPenalty = Math.min(1, Math.exp(1 - length(references) / length(translations)));
  return percent(brevityPenalty * geometricMean(precisions));
}

/** An n-gram of a translation counts only as often as its reference has it. */
function clippedPrecision(translations: string[][], references: string[][], order: number): number {
  let [matched, total] = [0, 0];
  translations.forEach((translation, sentence) => {
    const available = countNgrams(references[sentence], order);
    for (const [ngram, count] of countNgrams(translation, order)) {
      matched += Math.min(count, available.get(ngram) ?? 0);
      total += count;
    }
  });
  return matched / total;
}

function countNgrams(words: string[], order: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let start = 0; start + order <= words.length; start++) {
    const ngram = words.slice(start, start + order).join(' ');
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}
