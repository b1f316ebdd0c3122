import { otherSide } from '../../protocol/sides';
import type { Cell, Sheet } from '../table/sheet';
import type { Article, ExportedDictionary } from './dictionary';
import { languageHeadings } from './headings';

/** A pair to a row, for CSV, TSV and workbooks. */
export function entrySheet({ side, languages, batches }: ExportedDictionary): Sheet {
  const across = otherSide(side);
  const names = languageHeadings(languages);
  const rowsOf = ({ entries }: Article): Cell[][] =>
    entries.map((entry) => [
      entry[side],
      entry[across],
      entry.status,
      entry.confidence === undefined ? '' : Number(entry.confidence.toFixed(3)),
      entry.partOfSpeech ?? '',
      entry.note ?? '',
      entry.example?.[side] ?? '',
      entry.example?.[across] ?? '',
      entry.reviewers.join('; '),
    ]);
  return {
    name: 'Dictionary',
    columns: [
      { heading: names[side], width: 24 },
      { heading: names[across], width: 24 },
      { heading: 'Status', width: 11 },
      { heading: 'Confidence', width: 12 },
      { heading: 'Part of speech', width: 15 },
      { heading: 'Note', width: 30 },
      { heading: `${names[side]} example`, width: 40 },
      { heading: `${names[across]} example`, width: 40 },
      { heading: 'Reviewers', width: 18 },
    ],
    batches: (async function* () {
      for await (const articles of batches) yield articles.flatMap(rowsOf);
    })(),
  };
}
