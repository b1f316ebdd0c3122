import { dirname, join } from 'node:path';
import * as z from 'zod';
import { inputError } from '../../../protocol/errors';
import { decodeWhole } from '../../files/decode';
import { readLimited } from '../../files/whole-file';
import { parseStrictly } from '../../table/delimited';
import { guessSide, listFromDictionary, sideNamed, statedSide, type FileEntry } from '../dictionary-list';
import { splitGlosses } from '../gloss-lists';
import type { ListContext, WordList } from '../listing';
import { parseSignature } from '../signature';
import { OWN_COLUMNS, TERMS } from './terms';

const dialect = z
  .object({ delimiter: z.string().length(1), header: z.boolean(), commentPrefix: z.string().nullable() })
  .partial()
  .optional();
const metadataSchema = z.object({
  'prov:wasGeneratedBy': z.array(z.object({ 'dc:title': z.string().optional() })).catch([]),
  dialect,
  tables: z.array(
    z.object({
      url: z.string(),
      'dc:conformsTo': z.string().optional(),
      dialect,
      tableSchema: z.object({ columns: z.array(z.object({ name: z.string(), propertyUrl: z.string().optional() })) }),
    }),
  ),
});
type Metadata = z.infer<typeof metadataSchema>;

/** A row whose cells go by their CLDF terms, or by their column's name where it has none. */
interface TermRow {
  line: number;
  cells: Partial<Record<string, string>>;
}

/** `text` is the metadata of a CLDF Dictionary, whose tables lie beside `file`. */
export async function readCldf(text: string, file: string, context: ListContext): Promise<WordList> {
  const metadata = parseMetadata(text, file);
  const signature = parseSignature(metadata['prov:wasGeneratedBy'].at(0)?.['dc:title']);
  const entryRows = await readComponent('EntryTable', metadata, file);
  const entries = entryRows.map(({ line, cells }): FileEntry => ({ line, headword: cells.headword ?? '', senses: [] }));
  const positions = new Map(entryRows.map(({ cells }, position) => [cells.id, position]));
  for (const { line, cells } of await readComponent('SenseTable', metadata, file)) {
    const position = positions.get(cells.entryReference);
    const { description } = cells;
    const sense = {
      glosses: description ? (signature ? [description] : splitGlosses(description)) : [],
      partOfSpeech: cells[OWN_COLUMNS.partOfSpeech] ?? entryRows[position ?? -1]?.cells.partOfSpeech,
      note: cells.comment,
      example: cells[OWN_COLUMNS.example],
      exampleTranslation: cells[OWN_COLUMNS.exampleTranslation],
    };
    if (position === undefined) entries.push({ line, headword: '', senses: [sense] });
    else entries[position].senses.push(sense);
  }
  const side =
    statedSide(signature, context) ??
    sideNamed([entryRows.at(0)?.cells.languageReference ?? 'und'], context) ??
    guessSide(entries, context);
  return listFromDictionary('cldf', entries, side);
}

function parseMetadata(text: string, file: string): Metadata {
  try {
    return metadataSchema.parse(JSON.parse(text));
  } catch {
    throw inputError(
      { file },
      'This JSON is not the metadata of a CLDF dataset.',
      'Choose a word list, a dictionary or a log.',
    );
  }
}

async function readComponent(component: string, metadata: Metadata, metadataFile: string): Promise<TermRow[]> {
  const table = metadata.tables.find((each) => each['dc:conformsTo'] === TERMS + component);
  if (!table || /[\\/:\0]/.test(table.url)) {
    throw inputError(
      { file: metadataFile },
      `This CLDF dataset has no ${component} in its own folder.`,
      'Choose a CLDF Dictionary, or import one of its CSV files as a word list.',
    );
  }
  const file = join(dirname(metadataFile), table.url);
  const { delimiter = ',', header = true, commentPrefix = '#' } = table.dialect ?? metadata.dialect ?? {};
  const rows = parseStrictly(decodeWhole(await readLimited(file), file), delimiter, file).filter(
    ({ cells }) => !commentPrefix || !cells[0].startsWith(commentPrefix),
  );
  const { columns } = table.tableSchema;
  const headings = header ? (rows.shift()?.cells ?? []) : columns.map(({ name }) => name);
  const terms = headings.map((heading, position) => {
    // A heading may be a title in place of the column's name. Its position then tells.
    const column =
      columns.find(({ name }) => name === heading) ??
      columns.find(({ name }, at) => at === position && !headings.includes(name));
    return column?.propertyUrl?.replace(TERMS, '') ?? heading;
  });
  return rows.map(({ line, cells }) => ({
    line,
    cells: Object.fromEntries(terms.map((term, column) => [term, cells[column] || undefined])),
  }));
}
