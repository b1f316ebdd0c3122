import { evenSample } from '../../compute/sampling';
import { SIDES, type Pair, type Side } from '../../protocol/sides';
import type { Language } from '../../text/language';
import type { Vocabulary } from '../../text/vocabulary';
import type { ListContext } from './listing';

/** Script codes that stand for a family, and so are not Unicode's names for letters. */
const SCRIPT_FAMILIES: Partial<Record<string, string>> = { Hans: 'Hani', Hant: 'Hani', Jpan: 'Hani', Kore: 'Hang' };

export function isKnown(pair: Pair, { vocabularies }: ListContext): boolean {
  return SIDES.every((side) => vocabularies?.[side].rowOf(pair[side]) !== undefined);
}

/** Whether the pairs clearly fit the languages as they stand or the other way round; undefined when nothing tells. */
export function looksSwapped(pairs: Pair[], context: ListContext): boolean | undefined {
  const straight = evenSample(pairs);
  const swapped = straight.map(({ source, target }) => ({ source: target, target: source }));
  const known = (sample: Pair[]): number => sample.filter((pair) => isKnown(pair, context)).length;
  const { vocabularies, languages } = context;
  const [knownStraight, knownSwapped] = [known(straight), known(swapped)];
  if (vocabularies && knownStraight + knownSwapped > 0) {
    // Large vocabularies hold many of each other's words, but as rare ones.
    return knownSwapped > knownStraight && vote(straight, (side, word) => commonness(word, vocabularies[side]));
  }
  const letters = { source: letterTest(languages.source), target: letterTest(languages.target) };
  return vote(straight, (side, word) => letters[side](word));
}

function vote(pairs: Pair[], fit: (side: Side, word: string) => number): boolean | undefined {
  const gains = pairs.map(
    ({ source, target }) =>
      fit('source', target) - fit('source', source) + (fit('target', source) - fit('target', target)),
  );
  const swapped = gains.filter((gain) => gain > 0).length;
  const straight = gains.filter((gain) => gain < 0).length;
  if (swapped > 2 * straight) return true;
  return straight > 2 * swapped ? false : undefined;
}

function commonness(word: string, vocabulary: Vocabulary): number {
  const row = vocabulary.rowOf(word);
  return row === undefined ? 0 : 1 + Math.log(vocabulary.size / (row + 1));
}

/** Scores a word for being in the language's script, and for holding its special letters. */
function letterTest(language: Language): (word: string) => number {
  const special = language.rules.specialCharacters ?? [];
  const script = scriptPattern(language);
  return (word) => {
    const key = language.key(word);
    const spellings = key + key.normalize('NFD');
    return Number(script?.test(key) ?? false) + Number(special.some((letter) => spellings.includes(letter)));
  };
}

function scriptPattern({ script }: Language): RegExp | undefined {
  try {
    return script === undefined ? undefined : new RegExp(`\\p{sc=${SCRIPT_FAMILIES[script] ?? script}}`, 'u');
  } catch {
    return undefined;
  }
}
