import type { Vocabulary } from '../../text/vocabulary';

/** A longer "list" is running text. */
const MAX_ITEMS = 30;
/** A bracketed remark or a number is matched whole, so that a comma inside it parts nothing. */
const SEPARATOR = /\([^()]*\)|\[[^[\]]*\]|\d,(?=\d)|([,;\n，；、،؛፣፤]| \/ )/g;

/** The words and phrases of a list such as "house, home; building (large, old)". */
export function splitGlosses(text: string, vocabulary?: Vocabulary): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let match; (match = SEPARATOR.exec(text));) {
    if (!match[1]) continue;
    parts.push(text.slice(start, match.index));
    start = match.index + match[1].length;
  }
  if (!parts.length || vocabulary?.rowOf(text) !== undefined) return [text];
  const items = [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
  return items.length && items.length <= MAX_ITEMS ? items : [text];
}
