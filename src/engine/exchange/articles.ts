import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../compute/grouping';
import { latest, originId, type Article } from '../../formats/lexicons/dictionary';
import type { Lexicon } from '../../project/lexicon';
import { otherSide, SIDES, type Side } from '../../protocol/sides';
import { accepts, type Entry, type Origin, type PairVerdict } from '../../protocol/verdicts';
import { compareText, type Language } from '../../text/language';

/** The language's own order, and one that is the same on every run for words that it ranks alike. */
export function alphabetical({ compare }: Language): (a: string, b: string) => number {
  return (a, b) => compare(a, b) || compareText(a, b);
}

/** Checked entries under their headwords, by key. */
export function checkedArticles(lexicon: Lexicon, entries: Entry[], side: Side): Map<string, Article> {
  const across = otherSide(side);
  const order = alphabetical(lexicon.languages[across]);
  const keyOf = (entry: Entry): string => lexicon.languages[side].key(entry[side]);
  return new Map(
    groupBy(entries, keyOf).map((group) => {
      const key = keyOf(group[0]);
      const withdrawn = lexicon.translations(side, key).filter(({ status }) => status !== 'accepted');
      const edited = group.map((entry) => ({ ...onOneLine(entry), modified: lastChange(lexicon, entry, withdrawn) }));
      edited.sort((a, b) => order(a[across], b[across]));
      return [key, { key, headword: edited[0][side], entries: edited, origin: importedHeadword(lexicon, side, key) }];
    }),
  );
}

export function importedHeadword(lexicon: Lexicon, side: Side, key: string): Origin | undefined {
  return lexicon.givenOnHeadword(side, key).find(({ verdict }) => verdict.origin)?.verdict.origin;
}

function onOneLine(entry: Entry): Entry {
  const words = SIDES.map((side): [Side, string] => [side, entry[side].replace(/[\t\r\n ]+/g, ' ').trim()]);
  return { ...entry, ...Object.fromEntries(words) };
}

/** Withdrawing a checked translation edits the entry that held it. */
function lastChange(lexicon: Lexicon, entry: Entry, withdrawn: Entry[]): string | undefined {
  const wasHeld = (other: Entry): boolean =>
    originId(other.origin) === originId(entry.origin) &&
    lexicon.givenOnPair(lexicon.keysOf(other)).some(({ verdict }) => accepts(verdict));
  return latest([entry, ...withdrawn.filter(wasHeld)].map((each) => lastEdit(lexicon, each)));
}

/** Importing an entry is no edit, and neither is a second reviewer's agreement. */
function lastEdit(lexicon: Lexicon, entry: Entry): string | undefined {
  const records = lexicon.givenOnPair(lexicon.keysOf(entry));
  const details = ({ note, partOfSpeech, example }: PairVerdict): unknown[] => [note, partOfSpeech, example];
  const edit = records.findLast(({ verdict, replaces }, index) => {
    if (index === 0 || accepts(verdict) !== accepts(records[index - 1].verdict)) return true;
    const before = records.find(({ id }) => replaces.includes(id))?.verdict;
    return before ? !isDeepStrictEqual(details(before), details(verdict)) : details(verdict).some(Boolean);
  });
  const origin = edit?.channel === 'import' ? edit.verdict.origin : undefined;
  return origin ? origin.modified : edit?.time;
}
