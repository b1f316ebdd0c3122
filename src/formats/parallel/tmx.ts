import sax from 'sax';
import { inputError } from '../../protocol/errors';
import { bothSides, otherSide, SIDES, type Side, type Sides } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { primaryLanguage, type Language } from '../../text/language';
import { readLines } from '../text/lines';
import { pairOf, type Batch, type PlacedText } from './sentence-pair';

/** These hold the formatting codes of the original document, not its text. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);
/** The languages are chosen among those of the first units. */
const ENOUGH_UNITS = 1000;

/** A translation unit: a segment for each language tag, in lower case. */
type Unit = Map<string, PlacedText>;

export function isTmx(firstLines: string[]): boolean {
  const start = firstLines.slice(0, 50).join('\n');
  return /^\s*</.test(start) && /<tmx[\s>]/.test(start);
}

export async function* readTmx(file: string, languages: Sides<Language>, task: Task): AsyncGenerator<Batch> {
  const parser = new UnitParser(file);
  let tags: Sides<string[]> | undefined;
  const take = (): Batch => {
    const chosen = (tags ??= chooseTags(parser, languages));
    return parser.units.splice(0).map((unit) => {
      const { source, target } = bothSides((side) => chosen[side].map((tag) => unit.get(tag)).find(Boolean));
      return pairOf(source, target);
    });
  };
  for await (const { lines } of readLines(file, task)) {
    parser.xml.write(`${lines.join('\n')}\n`);
    if (parser.units.length >= ENOUGH_UNITS) yield take();
  }
  parser.xml.close();
  if (parser.units.length > 0) yield take();
}

class UnitParser {
  readonly xml = sax.parser(true, { position: true });
  readonly units: Unit[] = [];
  /** As the header declares it. */
  sourceTag = '';

  constructor(readonly file: string) {
    const { xml } = this;
    let unit: Unit = new Map();
    let segment: PlacedText | undefined;
    let tag = '';
    let openCodes = 0;
    xml.onopentag = ({ name, attributes }) => {
      const { srclang = '', lang = '', 'xml:lang': language = lang } = attributes as Partial<Record<string, string>>;
      if (name === 'header') this.sourceTag = standardTag(srclang);
      else if (name === 'tu') unit = new Map();
      else if (name === 'tuv') tag = standardTag(language);
      else if (name === 'seg') segment = { text: '', place: { file, line: xml.line + 1 } };
      else if (CODES.has(name)) openCodes++;
    };
    xml.ontext = xml.oncdata = (text) => {
      if (segment && openCodes === 0) segment.text += text;
    };
    xml.onclosetag = (name) => {
      if (name === 'tu') this.units.push(unit);
      else if (CODES.has(name)) openCodes--;
      else if (name === 'seg' && segment) {
        unit.set(tag, { ...segment, text: segment.text.replace(/[ \t\n\r]+/g, ' ').trim() });
        segment = undefined;
      }
    };
    xml.onerror = ({ message }) => {
      const cause = `This TMX file is cut short or damaged (${message.split('\n')[0]}).`;
      throw inputError({ file, line: xml.line + 1 }, cause, 'Export it again.');
    };
  }
}

const standardTag = (tag: string): string => tag.toLowerCase().replaceAll('_', '-');

/** The file's tags for each side, best first. An unknown language is the one that is left, if only one is. */
function chooseTags({ file, units, sourceTag }: UnitParser, languages: Sides<Language>): Sides<string[]> {
  const found = [...new Set(units.flatMap((unit) => [...unit.keys()]))];
  const wanted = bothSides((side) => standardTag(languages[side].tag));
  const variantsOf = (tag: string, side: Side): string[] =>
    found
      .filter((each) => primaryLanguage(each) === primaryLanguage(tag) && each !== wanted[otherSide(side)])
      .sort((a, b) => Number(b === tag) - Number(a === tag));
  const tags = bothSides((side) => variantsOf(wanted[side], side));
  if (wanted.source === 'und' && wanted.target === 'und')
    tags.source = variantsOf(
      found.find((tag) => primaryLanguage(tag) === primaryLanguage(sourceTag)) ?? found.at(0) ?? '',
      'source',
    );
  for (const side of SIDES) {
    const left = found.filter((tag) => !tags[otherSide(side)].includes(tag));
    if (tags[side].length === 0 && wanted[side] === 'und' && new Set(left.map(primaryLanguage)).size === 1)
      tags[side] = left;
  }
  if (tags.source.length > 0 && tags.target.length > 0 && tags.source[0] !== tags.target[0]) return tags;
  throw inputError(
    { file },
    `The languages in this file are ${found.join(', ') || 'not named'}.`,
    'Name two of them as the source and the target language.',
  );
}
