import { groupBy } from '../../compute/grouping';
import { otherSide, type Side, type Sides } from '../../protocol/sides';
import type { Entry, Origin } from '../../protocol/verdicts';
import type { Language } from '../../text/language';
import { formatSignature, proposalNote } from './signature';

/** A headword with its entries, which are either all checked or all proposed. */
export interface Article {
  key: string;
  headword: string;
  /** Each `modified` is the time of the last real edit, and absent when an imported entry stated none. */
  entries: Entry[];
  /** The entry of another program that held this headword without a translation. */
  origin?: Origin;
}

/** What every dictionary format is written from. */
export interface ExportedDictionary {
  title: string;
  languages: Sides<Language>;
  /** The side of the headwords. */
  side: Side;
  /** Those of an imported LIFT file, which FLEx must find again. */
  writingSystems?: Partial<Sides<string>>;
  /** In the language's own order, a batch at a time. */
  batches: AsyncIterable<Article[]> | Iterable<Article[]>;
}

/** Text, a batch of articles at a time. */
export async function* eachBatch(
  { batches }: ExportedDictionary,
  format: (articles: Article[]) => string,
): AsyncIterable<string> {
  for await (const articles of batches) yield format(articles);
}

/** A name and a common word may share a key, and yet are printed as two headwords. */
export function bySpelling(articles: Article[], side: Side): Article[] {
  return articles.flatMap((article) =>
    groupBy(article.entries, (entry) => entry[side].normalize()).map((entries) => ({
      ...article,
      headword: entries[0][side],
      entries,
    })),
  );
}

/** An entry as seen from its headword. A proposal's note says that it is one. */
export function senseOf({ note, status, confidence, partOfSpeech, example, ...words }: Entry, side: Side): Sense {
  const across = otherSide(side);
  return {
    gloss: words[across],
    note: status === 'proposed' ? proposalNote(confidence) : note,
    partOfSpeech,
    example: example?.[side],
    exampleTranslation: example?.[across],
  };
}

export interface Sense {
  gloss: string;
  note?: string;
  partOfSpeech?: string;
  example?: string;
  exampleTranslation?: string;
}

/** Empty for an entry that was not imported. */
export function originId(origin?: Origin): string {
  return origin?.guid ?? origin?.id ?? '';
}

export function latest(times: (string | undefined)[]): string | undefined {
  return times
    .flatMap((time) => time ?? [])
    .sort((a, b) => Date.parse(a) - Date.parse(b))
    .at(-1);
}

export function signatureOf({ languages, side }: ExportedDictionary): string {
  return formatSignature({ side, tag: languages[side].tag });
}
