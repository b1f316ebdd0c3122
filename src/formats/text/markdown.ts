const FENCE = /^ {0,3}(```|~~~)/;
const LINK_DEFINITION = /^ {0,3}\[[^\]^]+\]:\s/;
const LINK = /!?\[([^[\]]*)\]\([^()]*\)/g;
const TAG_OR_CODE = /<\/?[a-z!][^<>]*>|`[^`]*`/gi;
const LINE_MARKER = /^\s*(?:(?:#{1,6}|[-*+>]|\d+\.)\s+)+/;

/** Returns a function that takes each line of a Markdown file in turn, and gives its prose without code and addresses. */
export function markdownProse(): (line: string) => string {
  let closing: RegExp | undefined;
  let first = true;
  return (line) => {
    const inBlock = closing !== undefined;
    if (closing) closing = closing.test(line) ? undefined : closing;
    else if (first && line === '---') closing = /^(---|\.\.\.)/;
    else if (FENCE.test(line)) closing = FENCE;
    first = false;
    if (inBlock || closing || LINK_DEFINITION.test(line)) return '';
    return line.replace(LINE_MARKER, '').replace(LINK, '$1').replace(TAG_OR_CODE, ' ').replace(/\*+/g, '');
  };
}
