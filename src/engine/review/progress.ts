import { byTime } from '../../project/log/record';
import type { ReviewProgress } from '../../protocol/review';
import type { Side } from '../../protocol/sides';
import { isWord } from '../../text/tokenize';
import type { Edition } from './edition';
import { headwordsOf } from './queue';

const MISSING_SHOWN = 30;
/** Mandelbrot's correction to Zipf's law, without which the first few words get too great a share. */
const RANK_OFFSET = 2.7;

export function reviewProgress(edition: Edition, side: Side): ReviewProgress {
  const { dictionary } = edition;
  const { lexicon } = dictionary;
  const listed = edition.listedWords(side);
  const headwords = headwordsOf(dictionary, side, listed);
  const acceptedPairs = (key: string): number => lexicon.statuses(side, key).filter((s) => s === 'accepted').length;
  const checked = new Set([...listed].filter((key) => acceptedPairs(key) > 0));

  return {
    headwords: headwords.length,
    checked: checked.size,
    entries: [...checked].reduce((sum, key) => sum + acceptedPairs(key), 0),
    textCovered: textCovered(edition, side, checked),
    frequentMissing: headwords
      .slice(0, listed.size + MISSING_SHOWN)
      .filter((key) => dictionary.awaitsVerdict(side, key))
      .slice(0, MISSING_SHOWN),
    estimates: lexicon.history.estimates
      .toSorted(byTime)
      .map(({ estimate, time, anchors }) => ({ ...estimate, time, anchors })),
  };
}

function textCovered({ dictionary, model }: Edition, side: Side, checked: Set<string>): ReviewProgress['textCovered'] {
  const vocabulary = dictionary.vocabularies[side];
  const counts = model?.counts[side];
  const occurrences = (row?: number): number =>
    row === undefined || !isWord(vocabulary.words[row]) ? 0 : (counts?.[row] ?? 1 / (row + 1 + RANK_OFFSET));
  const all = vocabulary.words.reduce((sum, _, row) => sum + occurrences(row), 0);
  const covered = [...checked].reduce((sum, key) => sum + occurrences(vocabulary.rowOfKey(key)), 0);
  return { percent: all && (100 * covered) / all, estimated: !counts };
}
