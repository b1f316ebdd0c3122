import type { Headword, InlineGloss, Lookup } from '../../protocol/review';
import type { Side } from '../../protocol/sides';
import { phrasesAround, splitIntoPhrases, type Phrase } from '../../text/phrases';
import { isWord } from '../../text/tokenize';
import type { Edition } from './edition';

/** Characters on each side of the cursor: more than any phrase, and far less than some lines. */
const REACH = 200;
const SPELLINGS = 5;
/** A proposal is shown in the text itself only when it is this likely to be right. */
const CONFIDENT = 0.7;

/**
 * For each side, the longest word or phrase at `offset` that has anything to show, as written or with marks added.
 * Only a word that neither language knows is guessed at, from its spelling or from parallel text.
 */
export async function lookUp(edition: Edition, line: string, offset: number, sides: Side[]): Promise<Lookup[]> {
  const from = Math.max(0, offset - REACH);
  const text = line.slice(from, offset + REACH);
  for (const guess of [false, true]) {
    const found: Lookup[] = [];
    for (const side of sides) {
      const phrases = phrasesAround(text, offset - from, edition.dictionary.lexicon.languages[side]);
      const lookup = await firstToShow(edition, side, guess ? phrases.slice(-1) : phrases, guess);
      if (lookup) found.push({ ...lookup, start: from + lookup.start, end: from + lookup.end });
    }
    if (found.length > 0) return found;
  }
  return [];
}

async function firstToShow(
  edition: Edition,
  side: Side,
  phrases: Phrase[],
  guess: boolean,
): Promise<Lookup | undefined> {
  const index = await edition.index(side);
  const isChecked = (key: string): number => Number(edition.dictionary.status(side, key) === 'checked');
  for (const { key, start, end } of phrases) {
    const marked = index.markedSpellings(key).filter((word) => edition.knows(side, word));
    if (!guess && !edition.knows(side, key) && marked.length === 0) continue;
    if (!isWord(key) && !edition.listedWords(side).has(key)) continue;
    marked.sort((a, b) => isChecked(b) - isChecked(a));
    const [headword, ...others] = await forReaders(edition, side, [key, ...marked.slice(0, SPELLINGS)]);
    const spellings = others.filter(hasSomethingToShow);
    if (hasSomethingToShow(headword) || spellings.length > 0) return { side, start, end, headword, spellings };
  }
  return undefined;
}

/** Each line is taken to be in the language that knows more of it. */
export async function inlineGlosses(edition: Edition, lines: string[], sides: Side[]): Promise<InlineGloss[][]> {
  const { dictionary } = edition;
  const readings = lines.map((line) => {
    const bySide = sides.map((side) => {
      const knows = (key: string): boolean => edition.knows(side, key);
      const phrases = splitIntoPhrases(line, dictionary.lexicon.languages[side], knows).filter(({ key }) => knows(key));
      // Large vocabularies hold the other language's common words too, but only as rare ones.
      const vocabulary = dictionary.vocabularies[side];
      const rarity = (key: string): number => Math.log(Math.E + (vocabulary.rowOfKey(key) ?? vocabulary.size));
      return { side, phrases, fit: phrases.reduce((sum, { key }) => sum + key.length / rarity(key), 0) };
    });
    return bySide.sort((a, b) => b.fit - a.fit).at(0);
  });
  for (const side of sides) {
    const phrases = readings.flatMap((reading) => (reading?.side === side ? reading.phrases : []));
    await edition.proposals?.fetch(side, phrases.map(({ key }) => key).filter(isWord));
  }
  return readings.map(
    (reading) => reading?.phrases.flatMap(({ key, end }) => glossOf(edition, reading.side, key, end) ?? []) ?? [],
  );
}

function glossOf(edition: Edition, side: Side, key: string, end: number): InlineGloss | undefined {
  const best = edition.dictionary
    .offered(side, key, edition.candidates(side, key))
    .find(({ status, confidence = 0 }) => status === 'accepted' || (status !== 'disputed' && confidence >= CONFIDENT));
  return best && { end, gloss: best.word, checked: best.status === 'accepted' };
}

async function forReaders(edition: Edition, side: Side, keys: string[]): Promise<Headword[]> {
  return (await edition.headwords(side, keys)).map((headword, index) => ({
    ...headword,
    translations: edition.dictionary.offered(side, keys[index], edition.candidates(side, keys[index])),
  }));
}

function hasSomethingToShow({ status, translations }: Headword): boolean {
  return translations.length > 0 || status !== 'undecided';
}
