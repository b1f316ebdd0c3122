import { commonestFirst } from '../../../compute/grouping';
import { inputError } from '../../../protocol/errors';
import { fromSide, otherSide, type Side } from '../../../protocol/sides';
import type { Task } from '../../../protocol/task';
import {
  guessSide,
  listFromDictionary,
  sameLanguage,
  sideNamed,
  statedSide,
  type FileEntry,
  type FileSense,
} from '../dictionary-list';
import { splitGlosses } from '../gloss-lists';
import type { ListContext, WordList } from '../listing';
import { parseSignature } from '../signature';
import { children, parseTree, type LiftElement } from './tree';

const DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)?)?$/;

/** The writing systems that are read, and whether Afara wrote the file. */
interface Reading {
  headwords: string;
  glosses: string;
  own: boolean;
}

/** Lenient: FLEx's own exports do not keep to the schema. */
export function parseLift(pieces: Iterable<string>, file: string, context: ListContext, task: Task): WordList {
  const root = parseTree(pieces, file);
  const elements = children(root, 'entry');
  const signature = parseSignature(root.attributes.producer);
  const headwordSystems = writingSystems(
    elements.flatMap((entry) => [...formsIn(entry, 'citation'), ...formsIn(entry, 'lexical-unit')]),
  );
  const glossSystems = writingSystems(elements.flatMap((entry) => children(entry, 'sense')).flatMap(glossForms));
  const [headwords = 'und'] = headwordSystems;
  const entriesGlossedIn = (glosses = 'und'): FileEntry[] =>
    elements.map((entry) => entryOf(entry, { headwords, glosses, own: !!signature }));
  const glossSide = sideNamed(glossSystems, context);
  const side =
    statedSide(signature, context) ??
    sideNamed([headwords], context) ??
    (glossSide ? otherSide(glossSide) : guessSide(entriesGlossedIn(glossSystems[0]), context));
  const glosses = chooseGlossSystem(glossSystems, side, context, file);
  const { tag, info } = context.languages[side];
  if (tag !== 'und' && headwords !== 'und' && !sameLanguage(headwords, tag))
    task.warn(`${file}: Its headwords are tagged "${headwords}", and were read as ${info.name} (${tag}).`);
  const list = listFromDictionary('lift', entriesGlossedIn(glosses), side);
  for (const origin of [...list.pairs.map((pair) => pair.origin), ...list.unusable.map((row) => row.headword?.origin)])
    if (origin) origin.writingSystems = fromSide(side, headwords, glosses);
  return list;
}

function chooseGlossSystem(
  systems: string[],
  side: Side,
  { languages }: ListContext,
  file: string,
): string | undefined {
  const { tag, info } = languages[otherSide(side)];
  const wanted = tag === 'und' ? 'en' : tag;
  const chosen = systems.find((system) => system === wanted) ?? systems.find((system) => sameLanguage(system, wanted));
  if (chosen || !systems.length || tag === 'und' || systems.includes('und')) return chosen ?? systems.at(0);
  throw inputError(
    { file },
    `It has glosses in ${systems.join(', ')}, but none in ${info.name} (${tag}).`,
    "Import it into a project of its languages, or correct this project's language tags.",
  );
}

function entryOf(entry: LiftElement, reading: Reading): FileEntry {
  const { id, guid, order, dateModified, dateDeleted } = entry.attributes;
  const citation = textIn(formsIn(entry, 'citation'), reading.headwords);
  const headword = citation ?? textIn(formsIn(entry, 'lexical-unit'), reading.headwords) ?? '';
  const origin = {
    id,
    guid,
    order: order?.match(/^\d+$/)?.[0],
    modified: dateModified && !Number.isNaN(Date.parse(dateModified)) ? dateModified.match(DATE)?.[0] : undefined,
    citation: citation ? true : undefined,
  };
  return {
    line: entry.line,
    headword: dateDeleted ? headword || id || '' : headword,
    deleted: !!dateDeleted,
    origin: id || guid ? origin : undefined,
    senses: children(entry, 'sense').flatMap((sense) => [
      senseOf(sense, reading),
      ...children(sense, 'subsense').map((subsense) => senseOf(subsense, reading, sense.attributes.id)),
    ]),
  };
}

function senseOf(sense: LiftElement, reading: Reading, parentSenseId?: string): FileSense {
  const texts = (forms: LiftElement[]): string | undefined => textsIn(forms, reading.glosses).join('; ') || undefined;
  const [gloss, reversal, definition] = [
    children(sense, 'gloss'),
    formsIn(sense, 'reversal'),
    formsIn(sense, 'definition'),
  ].map(texts);
  const written = gloss ?? reversal ?? definition;
  // Afara gives each translation of its own a sense and a reversal, so a comma there belongs to the phrase.
  const single = reading.own && written === reversal;
  const example = children(sense, 'example').find(
    (each) => children(each, 'form').length + formsIn(each, 'translation').length,
  );
  const notes = children(sense, 'note').filter(({ attributes }) => !attributes.type);
  return {
    glosses: written === undefined ? [] : single ? [written] : splitGlosses(written),
    partOfSpeech: children(sense, 'grammatical-info').at(0)?.attributes.value?.trim(),
    note: textIn(
      notes.flatMap((note) => children(note, 'form')),
      reading.glosses,
    ),
    example: example && textIn(children(example, 'form'), reading.headwords),
    exampleTranslation: example && textIn(formsIn(example, 'translation'), reading.glosses),
    origin: {
      senseId: sense.attributes.id,
      parentSenseId,
      gloss: single ? undefined : written,
      definition: gloss === undefined && reversal === undefined ? true : undefined,
    },
  };
}

function formsIn(parent: LiftElement, name: string): LiftElement[] {
  return children(parent, name).flatMap((child) => children(child, 'form'));
}

function glossForms(sense: LiftElement): LiftElement[] {
  return [sense, ...children(sense, 'subsense')].flatMap((each) => [
    ...children(each, 'gloss'),
    ...formsIn(each, 'reversal'),
    ...formsIn(each, 'definition'),
  ]);
}

/** The commonest first. */
function writingSystems(forms: LiftElement[]): string[] {
  return commonestFirst(forms.map(systemOf));
}

function systemOf(form: LiftElement): string {
  return form.attributes.lang || 'und';
}

function textsIn(forms: LiftElement[], system: string): string[] {
  return forms
    .filter((form) => systemOf(form) === system)
    .map((form) => form.text.trim())
    .filter(Boolean);
}

function textIn(forms: LiftElement[], system: string): string | undefined {
  return textsIn(forms, system).at(0);
}
