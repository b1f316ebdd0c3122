import sax from 'sax';
import { inputError } from '../../../protocol/errors';

/** The elements that are read. The rest, which is most of a FLEx export, takes no memory. */
const KEPT = new Set(
  'entry lexical-unit citation sense subsense grammatical-info gloss definition reversal example translation note form'.split(
    ' ',
  ),
);
/** Elements whose text belongs to the form around them. */
const INLINE = new Set(['text', 'span']);

export interface LiftElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  line: number;
  /** Subsenses of any depth are children of their sense. */
  children?: LiftElement[];
  /** Of a form or gloss. */
  text: string;
}

/** The `lift` element. */
export function parseTree(pieces: Iterable<string>, file: string): LiftElement {
  const xml = sax.parser(true, { position: true });
  /** For each open element, the kept one that takes its content. */
  const open: (LiftElement | undefined)[] = [];
  let root: LiftElement | undefined;
  let sense: LiftElement | undefined;
  let line = 1;
  const damaged = (cause: string): Error =>
    inputError(
      { file, line: xml.line + 1 },
      `This is not well-formed XML (${cause}). It may be cut short.`,
      'Export or copy the dictionary again.',
    );
  xml.onopentagstart = () => (line = xml.line + 1);
  xml.onopentag = ({ name, attributes }) => {
    if (!root && name !== 'lift')
      throw inputError(
        { file },
        `This is <${name}> markup, not LIFT.`,
        'Export the dictionary as LIFT, SFM or a spreadsheet.',
      );
    const parent = open.at(-1);
    if (root && !(parent && KEPT.has(name))) return void open.push(INLINE.has(name) ? parent : undefined);
    const element = { name, attributes: compact(attributes as Record<string, string>), line, text: '' };
    const holder = name === 'subsense' ? sense : parent;
    if (holder && !holder.children?.push(element)) holder.children = [element];
    if (name === 'sense') sense = element;
    root ??= element;
    open.push(element);
  };
  xml.ontext = xml.oncdata = (content) => {
    const element = open.at(-1);
    if (element?.name === 'form' || element?.name === 'gloss') element.text += compact(content);
  };
  xml.onclosetag = () => open.pop();
  xml.onerror = ({ message }) => {
    throw damaged(message.split('\n')[0]);
  };
  for (const piece of pieces) xml.write(piece);
  xml.close();
  if (!root) throw damaged('It has no element');
  return root;
}

/** The parser's strings are chains of letters, or keep their whole piece of the file alive. A copy is far smaller. */
function compact<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

export function children(parent: LiftElement, name: string): LiftElement[] {
  return parent.children?.filter((child) => child.name === name) ?? [];
}
