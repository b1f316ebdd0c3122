import { Readable } from 'node:stream';
import type { Columns } from '../../protocol/exchange';
import { bothSides, fromSide, otherSide, type Pair, type Side, type Sides } from '../../protocol/sides';
import { accepts, isOnPair, type Entry, type HeadwordRuling, type Verdict } from '../../protocol/verdicts';
import { describePair } from '../../protocol/wording';
import type { Language } from '../../text/language';
import type { Cell, Sheet } from '../table/sheet';
import type { Row } from '../table/table';
import { splitGlosses } from './gloss-lists';
import { languageHeadings } from './headings';
import { cellOf, type Layout } from './layout';
import type { LineVerdict, UnusableRow, WordList } from './listing';

const NAME_LABEL = 'Your name:';
/** The first way of writing each is the one that the sheet offers. `x` is not among them: people tick and cross with it. */
const ANSWERS: Record<'accept' | 'reject' | HeadwordRuling, string[]> = {
  accept: ['yes', 'y', 'ok', 'accept', 'accepted', 'correct', 'right', 'true', '1', '✓', '✔'],
  reject: ['no', 'n', 'reject', 'rejected', 'wrong', 'incorrect', 'false', '0', '✗', '✘'],
  defer: ['not sure', 'unsure', 'defer', 'later', '?'],
  flag: ['flag'],
  'no-equivalent': ['no equivalent'],
  'not-a-headword': ['not a headword'],
};
/** The verdict, a better translation, a part of speech and a note. */
const TO_FILL_IN = ['', '', '', ''];
const CHOICES = Object.values(ANSWERS).map(([offered]) => offered);

/** A row for each candidate, with empty cells for a colleague's verdict. */
export function reviewSheet(proposals: Entry[], languages: Sides<Language>, side: Side, reviewer = ''): Sheet {
  const across = otherSide(side);
  const names = languageHeadings(languages);
  const rows = proposals.map(({ confidence = 0, example, ...words }): Cell[] => [
    words[side],
    words[across],
    ...TO_FILL_IN,
    Number(confidence.toFixed(2)),
    example?.[side] ?? '',
    example?.[across] ?? '',
  ]);
  return {
    name: 'Review',
    preamble: [
      ['These are proposals, not checked. Under Verdict, answer yes or no; leave a row empty to skip it.'],
      [`Where the right ${names[across]} word is missing, type it under Better translation.`],
      [NAME_LABEL, reviewer],
    ],
    columns: [
      { heading: names[side], width: 20 },
      { heading: names[across], width: 20 },
      { heading: 'Verdict', width: 15, choices: CHOICES },
      { heading: 'Better translation', width: 22 },
      { heading: 'Part of speech', width: 14 },
      { heading: 'Note', width: 24 },
      { heading: 'Confidence', width: 12 },
      { heading: `${names[side]} example`, width: 60 },
      { heading: `${names[across]} example`, width: 60 },
    ],
    batches: Readable.from([rows]),
  };
}

/** The headwords are in the left one of `columns`. Rows that were left empty are passed over. */
export function readReviewSheet(layout: Layout, columns: Columns): Pick<WordList, 'pairs' | 'unusable' | 'review'> {
  const verdicts: LineVerdict[] = [];
  const unusable: UnusableRow[] = [];
  for (const row of layout.rows) {
    const { line, cells } = row;
    const words = bothSides((side) => cells[columns[side]] ?? '');
    for (const answer of answersOf(row, layout, words, columns.source < columns.target ? 'source' : 'target')) {
      if (typeof answer === 'string') unusable.push({ line, text: describePair(words), reason: answer });
      else verdicts.push({ line, verdict: answer });
    }
  }
  const pairs = verdicts.flatMap(({ line, verdict }) =>
    isOnPair(verdict) && accepts(verdict) ? { ...verdict, line } : [],
  );
  return { pairs, unusable, review: { reviewer: reviewerOf(layout.titles ?? []), verdicts } };
}

/** The verdicts of a row, and a sentence for whatever in it makes none. */
function answersOf(row: Row, layout: Layout, words: Pair, side: Side): (Verdict | string)[] {
  const [answer, correction, note, partOfSpeech] = (['verdict', 'correction', 'note', 'partOfSpeech'] as const).map(
    (role) => cellOf(row, layout, role),
  );
  if (!answer && !correction) return note ? ['It has a note, but no verdict.'] : [];
  if (!words[side]) return ['It has no headword.'];
  const added = (correction ? splitGlosses(correction) : []).map((typed): Verdict => ({
    ruling: 'add',
    ...fromSide(side, words[side], typed),
    note,
    partOfSpeech,
  }));
  if (!answer) return added;
  const ruling = rulingOf(answer);
  if (!ruling) return [`"${answer}" is not a verdict. Write one of: ${CHOICES.join(', ')}.`, ...added];
  if (ruling !== 'accept' && ruling !== 'reject') return [{ ruling, side, word: words[side], note }, ...added];
  if (!words[otherSide(side)]) return correction ? added : ['It has a verdict, but no translation.'];
  return [{ ruling, ...words, note, partOfSpeech: ruling === 'accept' ? partOfSpeech : undefined }, ...added];
}

function rulingOf(answer: string): keyof typeof ANSWERS | undefined {
  const plain = answer
    .toLowerCase()
    .replace(/[.!]+$|\ufe0f/gu, '')
    .replace(/[\s-]+/g, ' ');
  return (Object.keys(ANSWERS) as (keyof typeof ANSWERS)[]).find((ruling) => ANSWERS[ruling].includes(plain));
}

/** The name may stand beside its label, or after it in the same cell. */
function reviewerOf(titles: Row[]): string | undefined {
  const line = titles.map(({ cells }) => cells.filter(Boolean).join(' ')).find((text) => text.startsWith(NAME_LABEL));
  return line?.slice(NAME_LABEL.length).trim() || undefined;
}
