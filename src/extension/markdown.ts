/** Markdown lets any ASCII punctuation be escaped, so nothing in the text can open a link, a tag or a block. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/**
 * VS Code percent-decodes a command link's arguments twice, which would change a word such as `%41`. Base 64 passes
 * through unchanged.
 */
export function commandLink(label: string, command: string, argument: unknown): string {
  const packed = Buffer.from(JSON.stringify(argument)).toString('base64url');
  return `[${label}](command:${command}?${encodeURIComponent(JSON.stringify([packed]))})`;
}

export function unpackLinkArgument(packed: string): unknown {
  return JSON.parse(Buffer.from(packed, 'base64url').toString());
}

export type Cell = string | number | { label: string | number; href: string };

function markdownCell(cell: Cell): string {
  if (typeof cell === 'object') return `[${markdownCell(cell.label)}](<${cell.href}>)`;
  return escapeMarkdown(cell.toLocaleString('en'));
}

export function markdownTable(headings: string[], rows: Cell[][]): string {
  const line = (cells: Cell[]) => `| ${cells.map(markdownCell).join(' | ')} |`;
  return [line(headings), `|${' --- |'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
}
