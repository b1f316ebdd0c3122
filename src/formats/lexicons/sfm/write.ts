import { otherSide } from '../../../protocol/sides';
import { bySpelling, eachBatch, senseOf, signatureOf, type Article, type ExportedDictionary } from '../dictionary';
import { markersFor, SIGNATURE_MARKER } from './markers';

/** MDF records, with the line ends of Windows, where Toolbox runs. */
export async function* formatSfm(dictionary: ExportedDictionary): AsyncIterable<string> {
  yield field('_sh', 'v3.0  400  MDF 4.0') + field(SIGNATURE_MARKER, signatureOf(dictionary));
  yield* eachBatch(dictionary, (articles) =>
    bySpelling(articles, dictionary.side)
      .map((article) => formatRecord(article, dictionary))
      .join(''),
  );
}

function formatRecord({ headword, entries }: Article, { side, languages }: ExportedDictionary): string {
  const markers = markersFor(languages[otherSide(side)].tag);
  // A part of speech holds for all the senses after it, so those that have none come first.
  const senses = entries
    .map((entry) => senseOf(entry, side))
    .sort((a, b) => (a.partOfSpeech ?? '').localeCompare(b.partOfSpeech ?? '', 'en'));
  const fields = senses.flatMap((sense, index) => [
    sense.partOfSpeech === senses[index - 1]?.partOfSpeech ? '' : field('ps', sense.partOfSpeech),
    senses.length > 1 ? field('sn', String(index + 1)) : '',
    field(markers.gloss, sense.gloss),
    field('xv', sense.example),
    field(markers.exampleTranslation, sense.exampleTranslation),
    field('nt', sense.note),
  ]);
  return `\r\n${field('lx', headword)}${fields.join('')}`;
}

/** Further lines are indented, so that a backslash in the text cannot open a field. */
function field(marker: string, value?: string): string {
  return value ? `\\${marker} ${value.replace(/\r\n?|\n/g, '\r\n ')}\r\n` : '';
}
