import type { ImportFormat } from '../../protocol/exchange';
import { fromSide, otherSide, SIDES, type Side } from '../../protocol/sides';
import type { Origin } from '../../protocol/verdicts';
import { primaryLanguage } from '../../text/language';
import { NO_TRANSLATION, PLACEHOLDER, type ListContext, type WordList } from './listing';
import { looksSwapped } from './orientation';
import { isProposalNote, NOT_CHECKED, type Signature } from './signature';

type OriginFields = Omit<Origin, 'side'>;

/** An entry of a dictionary file, before it is known which of the project's languages heads it. */
export interface FileEntry {
  line: number;
  headword: string;
  deleted?: boolean;
  origin?: OriginFields;
  senses: FileSense[];
}

export interface FileSense {
  glosses: string[];
  partOfSpeech?: string;
  note?: string;
  example?: string;
  exampleTranslation?: string;
  origin?: OriginFields;
}

/** `side` is that of the headwords. */
export function listFromDictionary(format: ImportFormat, entries: FileEntry[], side: Side): WordList {
  const list: WordList = { format, entries: entries.length, pairs: [], unusable: [] };
  for (const entry of entries.map(withoutPlaceholders)) {
    const { line, headword, senses } = entry;
    const skip = (reason: string, text = headword): number => list.unusable.push({ line, text, reason });
    if (entry.deleted) skip('It is marked as deleted.');
    else if (!headword) skip('It has no headword.', senses.flatMap(({ glosses }) => glosses).join('; '));
    else if (senses.some(({ glosses }) => glosses.length)) addSenses(list, entry, side);
    else {
      const origin = entry.origin && { side, ...entry.origin };
      list.unusable.push({ line, text: headword, reason: NO_TRANSLATION, headword: { side, word: headword, origin } });
    }
  }
  return list;
}

function withoutPlaceholders(entry: FileEntry): FileEntry {
  const senses = entry.senses.map((sense) => ({
    ...sense,
    glosses: sense.glosses.filter((gloss) => !PLACEHOLDER.test(gloss)),
  }));
  return { ...entry, senses };
}

function addSenses(list: WordList, entry: FileEntry, side: Side): void {
  const { line, headword } = entry;
  for (const { glosses, partOfSpeech, note, example, exampleTranslation, origin } of entry.senses) {
    if (isProposalNote(note)) {
      list.unusable.push({ line, text: `${headword} – ${glosses.join('; ')}`, reason: NOT_CHECKED });
      continue;
    }
    for (const gloss of glosses) {
      const { source, target } = fromSide(side, headword, gloss);
      list.pairs.push({
        source,
        target,
        line,
        partOfSpeech,
        note,
        example: example || exampleTranslation ? fromSide(side, example, exampleTranslation) : undefined,
        origin: entry.origin && { side, ...entry.origin, ...origin },
      });
    }
  }
}

/** Whether two tags or writing systems, such as `yor` and `yo-fonipa`, name one known language. */
export function sameLanguage(a: string, b: string): boolean {
  return primaryLanguage(a) !== 'und' && primaryLanguage(a) === primaryLanguage(b);
}

/** The one side, if any, whose language is among `tags`. */
export function sideNamed(tags: string[], { languages }: ListContext): Side | undefined {
  const named = SIDES.filter((side) => tags.some((tag) => sameLanguage(tag, languages[side].tag)));
  const exact = named.filter((side) => tags.includes(languages[side].tag));
  return [named, exact].find((sides) => sides.length === 1)?.[0];
}

/** The side that the user chose, or that one of our own exports states. */
export function statedSide(signature: Signature | undefined, context: ListContext): Side | undefined {
  return context.side ?? (signature && (sideNamed([signature.tag], context) ?? signature.side));
}

/** For a file that does not name its languages. Dictionaries are glossed in English more often than headed in it. */
export function guessSide(entries: FileEntry[], context: ListContext): Side {
  const likely = otherSide(sideNamed(['en'], context) ?? 'source');
  return looksSwapped(listFromDictionary('sfm', entries, likely).pairs, context) ? otherSide(likely) : likely;
}
