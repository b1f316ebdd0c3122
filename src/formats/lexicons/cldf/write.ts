import { otherSide } from '../../../protocol/sides';
import { formatDelimited } from '../../table/delimited';
import { bySpelling, senseOf, signatureOf, type ExportedDictionary } from '../dictionary';
import { OWN_COLUMNS, TERMS } from './terms';

/** Each column's name, with its term in the CLDF ontology. */
const TABLES = {
  entries: {
    component: 'EntryTable',
    columns: { ID: 'id', Language_ID: 'languageReference', Headword: 'headword', Part_Of_Speech: 'partOfSpeech' },
    required: ['ID', 'Language_ID', 'Headword'],
    references: { Language_ID: 'languages' },
  },
  senses: {
    component: 'SenseTable',
    columns: {
      ID: 'id',
      Description: 'description',
      Entry_ID: 'entryReference',
      Comment: 'comment',
      ...Object.fromEntries([...Object.values(OWN_COLUMNS), 'Status'].map((name) => [name, undefined])),
    },
    required: ['ID', 'Description', 'Entry_ID'],
    references: { Entry_ID: 'entries' },
  },
  languages: { component: 'LanguageTable', columns: { ID: 'id', Name: 'name' }, required: ['ID'], references: {} },
} as const;
export type CldfTable = keyof typeof TABLES;
export const CLDF_TABLES = Object.keys(TABLES) as CldfTable[];

/** The text of each file of a CLDF Dictionary. `nameOf` gives the file name of a table. */
export async function formatCldf(
  dictionary: ExportedDictionary,
  nameOf: (table: CldfTable) => string,
): Promise<Record<CldfTable | 'metadata', string[]>> {
  const { side, languages } = dictionary;
  const { tag, name } = languages[side].info;
  const heading = (table: CldfTable): string => formatDelimited([Object.keys(TABLES[table].columns)], ',');
  const [entries, senses] = [[heading('entries')], [heading('senses')]];
  let count = 0;
  for await (const articles of dictionary.batches) {
    const [entryRows, senseRows]: string[][][] = [[], []];
    for (const article of bySpelling(articles, side)) {
      const id = `e${++count}`;
      const parts = new Set(article.entries.map(({ partOfSpeech = '' }) => partOfSpeech));
      entryRows.push([id, tag, article.headword, parts.size === 1 ? [...parts][0] : '']);
      article.entries.forEach((entry, index) => {
        const { gloss, note = '', partOfSpeech = '', example = '', exampleTranslation = '' } = senseOf(entry, side);
        senseRows.push([
          `${id}-${index + 1}`,
          gloss,
          id,
          note,
          partOfSpeech,
          example,
          exampleTranslation,
          entry.status,
        ]);
      });
    }
    entries.push(formatDelimited(entryRows, ','));
    senses.push(formatDelimited(senseRows, ','));
  }
  return {
    entries,
    senses,
    languages: [heading('languages'), formatDelimited([[tag, name]], ',')],
    metadata: [`${JSON.stringify(metadataOf(dictionary, nameOf), undefined, 2)}\n`],
  };
}

function metadataOf(dictionary: ExportedDictionary, nameOf: (table: CldfTable) => string): object {
  const glossLanguage = dictionary.languages[otherSide(dictionary.side)].tag;
  const tables = CLDF_TABLES.map((table) => {
    const { component, columns, required, references } = TABLES[table];
    return {
      url: nameOf(table),
      'dc:conformsTo': TERMS + component,
      tableSchema: {
        columns: Object.entries<string | undefined>(columns).map(([name, term]) => ({
          name,
          datatype: 'string',
          required: (required as readonly string[]).includes(name),
          propertyUrl: term && TERMS + term,
          lang: term === 'description' ? glossLanguage : undefined,
        })),
        primaryKey: ['ID'],
        foreignKeys: Object.entries<CldfTable>(references).map(([column, other]) => ({
          columnReference: [column],
          reference: { resource: nameOf(other), columnReference: ['ID'] },
        })),
      },
    };
  });
  return {
    '@context': ['http://www.w3.org/ns/csvw', { '@language': 'en' }],
    'dc:conformsTo': `${TERMS}Dictionary`,
    'dc:title': dictionary.title,
    'prov:wasGeneratedBy': [{ 'dc:title': signatureOf(dictionary) }],
    dialect: { commentPrefix: null },
    tables,
  };
}
