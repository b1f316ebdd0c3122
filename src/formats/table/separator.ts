import { commonest } from '../../compute/grouping';
import { evenSample } from '../../compute/sampling';

/** As spreadsheet programs write them, with quoting. */
const DELIMITERS = [';', ',', '|'];
/** As people type them. */
const TYPED_SEPARATORS = [/ (?:=|-|–|—|->|→|\|\|\|) /, /: /, / {2,}/];
/** A word processor puts a tab after each. */
const LIST_MARK = /^ *(?:\d+[.)]|[-*•–·▪◦\uf0b7])(?: +|\t(?!.*\t))/gm;
const QUOTED_CELL = /(?<=^|[,;|] ?)"[^"]*"(?:"[^"]*")*(?=[,;|]|$)/gm;
/** Two words, unless the first ends as a cell of "water, omi" does. */
const WORD_PAIR = /^\s*\S+(?<![\p{L}\p{M}"][,;:])\s+\S+\s*$/u;

/** Takes the numbers or bullets off a typed list, unless they are a column of it. */
export function withoutListMarks(text: string): string {
  const lines = sampleLines(text);
  const items = lines.filter((line) => line.search(LIST_MARK) === 0).map((line) => line.replace(LIST_MARK, ''));
  if (items.length <= lines.length / 2) return text;
  const separator = guessSeparator(items.join('\n'));
  return separator !== ' ' && regularity(items, separator).parted > 0.5 ? text.replace(LIST_MARK, '') : text;
}

/** A space stands for any run of spaces and tabs. */
export function guessSeparator(text: string): string | RegExp {
  const lines = sampleLines(text);
  const share = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length / lines.length;
  const [wordPairs, tabbed] = [share(WORD_PAIR), share(/\t/)];
  // Among tabbed pairs, a line or two with only a space are a title, or a phrase that has no translation yet.
  const spaced = lines.filter((line) => !line.includes('\t')).length;
  if (tabbed > 0 && wordPairs === 1 && spaced >= Math.max(2, lines.length / 4)) return ' ';
  if (tabbed >= 0.5) return '\t';
  const unquoted = text.includes('"') ? sampleLines(text.replace(QUOTED_CELL, 'text')) : lines;
  const [best] = [...DELIMITERS, ...TYPED_SEPARATORS]
    .map((separator) => ({ separator, ...regularity(unquoted, separator) }))
    .sort((a, b) => b.parted + b.even - a.parted - a.even);
  if (tabbed > 0 && tabbed >= Math.max(wordPairs, best.parted)) return '\t';
  if (best.parted >= Math.max(wordPairs, 1 / 3)) return best.separator;
  // In a list of one language, the few lines with a space are phrases.
  return share(/\S\s+\S/) < 0.5 ? '\t' : ' ';
}

/** Lines from all over the text, since a sorted list may start with punctuation. */
function sampleLines(text: string): string[] {
  return evenSample(text.split('\n').filter((line) => line.trim()));
}

/** The shares of lines that a separator parts, and that it parts into the commonest number of cells. */
function regularity(lines: string[], separator: string | RegExp): { parted: number; even: number } {
  const widths = lines
    .filter((line) => !(WORD_PAIR.test(line) && line.split(/\s+/).some((word) => word === separator)))
    .map((line) => line.trim().split(separator).length)
    .filter((width) => width > 1);
  const width = commonest(widths);
  return { parted: widths.length / lines.length, even: widths.filter((each) => each === width).length / lines.length };
}
