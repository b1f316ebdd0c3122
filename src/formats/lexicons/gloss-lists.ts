import type { Vocabulary } from '../../text/vocabulary';

/** A longer "list" is running text, and so is text with more words than this between its commas. */
const MAX_ITEMS = 30;
const MAX_WORDS_BETWEEN_COMMAS = 3;
const SEMICOLON = outsideBrackets(/[;\n；؛፤]| \/ /);
/** Not the comma of "1,000", nor that of a verb filed as "rise, to". */
const COMMA = outsideBrackets(/(?<!\d),(?! to$)|,(?!\d| to$)|[，、،፣]/);

/** The words and phrases of a list such as "house, home; building (large, old)". */
export function splitGlosses(text: string, vocabulary?: Vocabulary): string[] {
  const items = split(text, SEMICOLON).flatMap((part) => {
    const words = split(part, COMMA);
    return words.length > 1 && words.every(isShort) ? words : [part];
  });
  if (items.length === 1 && items[0] === text) return items;
  return items.length > 0 && items.length <= MAX_ITEMS && vocabulary?.rowOf(text) === undefined ? items : [text];
}

function isShort(item: string): boolean {
  return (
    item
      .replace(/\([^()]*\)/g, '')
      .trim()
      .split(/\s+/).length <= MAX_WORDS_BETWEEN_COMMAS
  );
}

/** A bracketed remark is matched whole, so that a separator inside it parts nothing. */
function outsideBrackets(separator: RegExp): RegExp {
  return new RegExp(String.raw`\([^()]*\)|\[[^[\]]*\]|(${separator.source})`, 'g');
}

function split(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let match; (match = separator.exec(text));) {
    if (!match[1]) continue;
    parts.push(text.slice(start, match.index));
    start = separator.lastIndex;
  }
  return start ? [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean) : [text];
}
