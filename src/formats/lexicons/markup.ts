import { htmlEscape } from 'escape-goat';

/** XML has no way to write these. */
const UNWRITABLE = /[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Text that stays text in XML and HTML. */
export function escapeText(text: string): string {
  return htmlEscape(text.replace(UNWRITABLE, ''));
}

/** `content` is markup. Attributes without a value are left out. */
export function element(name: string, attributes: Record<string, string | undefined>, content: string): string {
  let opening = name;
  for (const [attribute, value] of Object.entries(attributes))
    if (value) opening += ` ${attribute}="${escapeText(value)}"`;
  return `<${opening}>${content}</${name}>`;
}
