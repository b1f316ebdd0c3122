import { inputError } from '../../../protocol/errors';
import { otherSide } from '../../../protocol/sides';
import { refuseManyRows } from '../../files/whole-file';
import { guessSide, listFromDictionary, statedSide, type FileEntry, type FileSense } from '../dictionary-list';
import { splitGlosses } from '../gloss-lists';
import type { ListContext, WordList } from '../listing';
import { parseSignature } from '../signature';
import { GLOSS_MARKERS, markersFor, SIGNATURE_MARKER, type GlossMarkers } from './markers';

const SIGNATURE = new RegExp(String.raw`^\\${SIGNATURE_MARKER} (.*)`, 'm');
const INDENT = /^[ \t]+(?=\\)/gm;
/** MDF's character styles, as in `fv:ilé` or `|fv{ilé ìwé}`. */
const STYLE = /\|(?:f[vensrbi]|u[cbi]|sc)\{([^{}]*)\}|(?<=[\s(])(?:f[vensrbi]|u[cbi]|sc):(?=\S)/g;

interface Field {
  marker: string;
  value: string;
  line: number;
}

/** Toolbox's standard format, with the markers of MDF. A subentry counts with its record, and is a headword of its own. */
export function parseSfm(text: string, file: string, context: ListContext): WordList {
  refuseManyRows(text, /\\lx\s/g, file);
  const signature = parseSignature(SIGNATURE.exec(text)?.[1].trim());
  // Afara indents a line to keep it from opening a field, and writes no styles.
  const fields = fieldsOf(signature ? text : text.replace(INDENT, '').replace(STYLE, '$1'));
  const records = splitAt(fields, ['lx', 'se']).filter(([{ marker }]) => marker === 'lx' || marker === 'se');
  if (!records.length && !signature) {
    throw inputError(
      { file },
      'It has backslash markers, but no \\lx to open an entry.',
      'Choose a dictionary with MDF markers. A Bible or other text is not a word list.',
    );
  }
  const isUsed = (markers: GlossMarkers): boolean =>
    fields.some(({ marker, value }) => value && Object.values(markers).includes(marker));
  const entriesBy = (preferred: GlossMarkers): FileEntry[] => {
    const markers = [preferred, ...Object.values(GLOSS_MARKERS)].find(isUsed) ?? preferred;
    return records.map((record) => entryOf(record, markers, !!signature));
  };
  const side = statedSide(signature, context) ?? guessSide(entriesBy(GLOSS_MARKERS.english), context);
  const list = listFromDictionary('sfm', entriesBy(markersFor(context.languages[otherSide(side)].tag)), side);
  return { ...list, entries: records.filter(([{ marker }]) => marker === 'lx').length };
}

/** A field runs on to the next line that starts with a marker. */
function fieldsOf(text: string): Field[] {
  const fields: Field[] = [];
  text.split('\n').forEach((written, index) => {
    const marker = /^\\(\S+)/.exec(written)?.[1];
    if (marker) fields.push({ marker, value: written.slice(marker.length + 1), line: index + 1 });
    else if (fields.length) fields[fields.length - 1].value += `\n${written.trim()}`;
  });
  return fields.map((field) => ({ ...field, value: field.value.trim() }));
}

function splitAt(fields: Field[], markers: string[]): Field[][] {
  const groups: Field[][] = [];
  for (const field of fields) {
    if (!groups.length || markers.includes(field.marker)) groups.push([field]);
    else groups[groups.length - 1].push(field);
  }
  return groups;
}

function entryOf(record: Field[], markers: GlossMarkers, own: boolean): FileEntry {
  let partOfSpeech: string | undefined;
  const senses = splitAt(record, ['ps', 'sn']).map((fields): FileSense => {
    if (fields[0].marker === 'ps') partOfSpeech = fields[0].value || undefined;
    const example =
      splitAt(fields, ['xv']).find((group) => valueOf(group, 'xv') ?? valueOf(group, markers.exampleTranslation)) ?? [];
    // Toolbox wraps long fields; Afara breaks a line only where the text does.
    const textOf = (among: Field[], marker: string): string | undefined => {
      const value = valueOf(among, marker);
      return own ? value : value && unwrap(value);
    };
    return {
      glosses: own ? valuesOf(fields, markers.gloss) : glossesOf(fields, markers),
      partOfSpeech,
      note: textOf(fields, 'nt'),
      example: textOf(example, 'xv'),
      exampleTranslation: textOf(example, markers.exampleTranslation),
    };
  });
  // Some dictionaries give the part of speech after the gloss.
  if (!own && senses[0].glosses.length) senses[0].partOfSpeech = valueOf(record, 'ps');
  return { line: record[0].line, headword: unwrap(valueOf(record, 'lc') ?? record[0].value), senses };
}

/** `\re *` keeps a sense out of the reversed index, and an underscore joins the words of a gloss. */
function glossesOf(fields: Field[], markers: GlossMarkers): string[] {
  const listed = (marker: string): string[] =>
    valuesOf(fields, marker)
      .flatMap((value) => splitGlosses(unwrap(value)))
      .filter((gloss) => gloss !== '*');
  const glosses = [
    ...listed(markers.gloss).map((gloss) => gloss.replace(/(?<=\S)_(?=\S)/g, ' ')),
    ...listed(markers.reversal),
  ];
  return glosses.length ? [...new Set(glosses)] : listed(markers.definition);
}

function valuesOf(fields: Field[], marker: string): string[] {
  return fields.filter((field) => field.marker === marker && field.value).map(({ value }) => value);
}

function valueOf(fields: Field[], marker: string): string | undefined {
  return valuesOf(fields, marker).at(0);
}

function unwrap(value: string): string {
  return value.replace(/\s+/g, ' ');
}
