import { otherSide, SIDES, type Pair, type Sides } from '../../protocol/sides';
import type { Language } from '../../text/language';
import { refuseManyRows } from '../files/whole-file';
import { FILLED_LINE, splitLines } from '../table/delimited';
import { eachBatch, senseOf, type ExportedDictionary } from './dictionary';
import type { Layout } from './layout';

/** OmegaT starts its own glossaries so. */
export const OMEGAT_HEADER = '# Glossary in tab-separated format';

/** Term, translation and comment, with no quoting. */
export async function* formatOmegaT(dictionary: ExportedDictionary): AsyncIterable<string> {
  yield `${OMEGAT_HEADER} -*- coding: utf-8 -*-\n`;
  yield* eachBatch(dictionary, (articles) =>
    articles
      .flatMap(({ entries }) => entries)
      .map((entry) => {
        const { gloss, note } = senseOf(entry, dictionary.side);
        return `${entry[dictionary.side]}\t${gloss}${note ? `\t${note.replace(/\s+/g, ' ')}` : ''}\n`;
      })
      .join(''),
  );
}

export function omegaTLayout(text: string, file: string): Layout {
  refuseManyRows(text, FILLED_LINE, file);
  const rows = splitLines(text, (line) => (line.startsWith('#') ? [] : line.split('\t')));
  return { roles: [undefined, undefined, 'note'], rows, onePairToARow: true };
}

/** MUSE wants lower case, and splits a line at every space. */
export function formatMusePairs(dictionary: ExportedDictionary): AsyncIterable<string> {
  const { side, languages } = dictionary;
  const line = (pair: Pair): string =>
    `${[side, otherSide(side)].map((each) => token(languages[each], pair[each])).join(' ')}\n`;
  return eachBatch(dictionary, (articles) => articles.flatMap(({ entries }) => entries.map(line)).join(''));
}

/** Whether underscores can join the pair's phrases, and leave them the same words. */
export function fitsMuse(pair: Pair, languages: Sides<Language>): boolean {
  return SIDES.every(
    (side) => languages[side].key(token(languages[side], pair[side])) === languages[side].key(pair[side]),
  );
}

function token(language: Language, word: string): string {
  return language.key(word).replace(/\s/g, '_');
}
