/** Paragraph markers, with what follows them up to the next. */
const STRUCTURE = /\\(id|c|v)\s+([^\s\\]+)|\\([a-z]+)\d*(?=\s|$)/g;
/** Paragraphs that are not running text: identification, running heads, contents, remarks and lists of references. */
const NOT_TEXT = /^(ide|usfm|sts|rem|h|toca?|r|mr|sr|cl|cp|io|periph)$/;
/** Paragraphs of text that belong to no verse: titles, headings and introductions. */
const HEADING = /^(mte?|ms|s|d|sp|qa|qd|cd|lit|i(mte?|s|p[iqr]?|m[iq]?|q|li|ot|ex))$/;
/** Prose, poetry, lists and tables, in which a verse goes on. */
const BODY = /^(p[ocirh]?|pm[ocr]?|mi?|nb|cls|b|q[rcm]?|l[hf]|lim?|tr|t[hc]r?)$/;
const SIDEBAR = /\\esb\s[^]*?(?:\\esbe|(?=\\[cv]\s)|$)/g;
/** Notes, figures and other numberings, each up to its closing marker or, if that is missing, the next verse. */
const ASIDE = /\\(f|fe|ef|x|ex|fig|va|vp|ca|rq)\s[^]*?(?:\\\1\*|(?=\\[cv]\s)|$)/g;
const ATTRIBUTES = /\|[^\\|]*(?=\\\+?[\w-]*\*)/g;
const CHARACTER_MARKER = /\\\+?[\w-]*\*|\\\+?[\w-]+ ?/g;

export interface Passage {
  line: number;
  text: string;
  /** Such as `GEN 1:1`, or `GEN 1:1-2` where verses are joined. */
  reference?: string;
}

export function isUsfm(firstLines: string[]): boolean {
  return /^\s*\\id\s+\w{3}\b/.test(firstLines.find((line) => line.trim()) ?? '');
}

/** Each verse whole, at the line where it starts, and each heading. An empty verse is kept, so that it can be counted. */
export function parseUsfm(lines: string[]): Passage[] {
  const passages: Passage[] = [];
  let [book, chapter] = ['', '1'];
  let verse: Passage | undefined;
  /** Where text goes. A line break is only a space, so a heading interrupts a verse until the next paragraph. */
  let current: Passage | undefined;

  function open(line: number, reference?: string): Passage {
    // Paratext puts a direction mark into a range of verses in right-to-left text.
    const passage = { line, text: '', reference: reference?.replace(/[\u200e\u200f]/g, '') };
    passages.push(passage);
    return passage;
  }

  withoutAsides(lines).forEach((text, index) => {
    const line = index + 1;
    let start = 0;
    for (const { 0: marker, 1: numbered, 2: number, 3: name = '', index: at } of text.matchAll(STRUCTURE)) {
      if (!numbered && ![BODY, HEADING, NOT_TEXT].some((kind) => kind.test(name))) continue;
      if (current) current.text += ` ${text.slice(start, at)}`;
      start = at + marker.length;
      if (numbered === 'id') [book, chapter] = [number.toUpperCase(), '1'];
      if (numbered === 'c') chapter = number;
      if (numbered) verse = numbered === 'v' ? open(line, `${book} ${chapter}:${number}`) : undefined;
      if (numbered === 'id' || NOT_TEXT.test(name)) current = undefined;
      else current = verse && !HEADING.test(name) ? verse : open(line);
    }
    if (current) current.text += ` ${text.slice(start)}`;
  });
  return passages
    .map((passage) => ({ ...passage, text: plain(passage.text) }))
    .filter(({ text, reference }) => text || reference);
}

/** Keeps the line breaks, so that lines keep their numbers. */
function withoutAsides(lines: string[]): string[] {
  const lineBreaksOf = (aside: string): string => aside.replace(/[^\n]+/g, '');
  return lines.join('\n').replace(SIDEBAR, lineBreaksOf).replace(ASIDE, lineBreaksOf).split('\n');
}

function plain(text: string): string {
  return text
    .replace(ATTRIBUTES, '')
    .replace(CHARACTER_MARKER, '')
    .replace(/(?:[ \t~]|\/\/)+/g, ' ')
    .trim();
}
