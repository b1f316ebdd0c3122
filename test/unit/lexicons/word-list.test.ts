import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { TERMS } from '../../../src/formats/lexicons/cldf/terms';
import { splitGlosses } from '../../../src/formats/lexicons/gloss-lists';
import { readWordList } from '../../../src/formats/lexicons/word-list';
import { listContext, wordsOf } from '../../support/exchange';
import { recordingTask, scratch } from '../../support/files';

const PAIRS = [
  ['water', 'omi'],
  ['house', 'ilé'],
  ['child', 'ọmọ'],
  ['king', 'ọba'],
  ['word', 'ọ̀rọ̀'],
];
const known = listContext('en', 'yo', { source: PAIRS.map(([en]) => en), target: PAIRS.map(([, yo]) => yo) });
const lines = (format, end = '\n') => PAIRS.map(([en, yo], index) => format(en, yo, index + 1) + end).join('');
const tabbed = lines((en, yo) => `${en}\t${yo}`);

async function read(content, context = known) {
  const task = recordingTask();
  return { ...(await readWordList(scratch({ list: content })('list'), context, task)), warnings: task.warnings };
}

describe('a list as people save it gives the clean pairs', () => {
  const variants = {
    spaces: lines((en, yo) => `${en} ${yo}`),
    'blank lines and stray spaces': lines((en, yo) => ` ${en} ${yo} `, '\n\n'),
    tabs: tabbed,
    'tabs and spaces mixed': lines((en, yo, n) => `${en}${n % 2 ? '\t' : ' '}${yo}`),
    'tabs pressed to line words up': lines((en, yo, n) => `${en}${'\t'.repeat(1 + (n % 2))}${yo}`),
    'UTF-16': Buffer.from(`\ufeff${tabbed.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'old Mac line ends': tabbed.replaceAll('\n', '\r'),
    'title, headings and semicolons': `\ufeffMy words;;\r\n;;\r\nEnglish;Yorùbá;Seen\r\n${lines((en, yo) => `${en};${yo};"a; b"`, '\r\n')}`,
    'a title of two cells': `Collected by,Ade\nEnglish,Yoruba\n${lines((en, yo) => `${en},${yo}`)}`,
    "Excel's separator line": `sep=;\n${lines((en, yo) => `${en};${yo}`)}`,
    'every cell quoted': lines((en, yo) => `"${en}"\t"${yo}"`),
    'a space after the comma': lines((en, yo) => `${en}, ${yo}`),
    'a space before each quoted cell': lines((en, yo) => `"${en}", "${yo}"`),
    dashes: lines((en, yo) => `${en} - ${yo}`),
    'a title of two words above tabs': `My words\t\n\t\n${tabbed}`,
    'a numbered list': lines((en, yo, n) => `${n}. ${en} - ${yo}`),
    'a numbered list from a word processor': lines((en, yo, n) => `${n})\t${en} – ${yo}`),
    'numbers in a column': `No.\tEnglish\tYoruba\n${lines((en, yo, n) => `${n}.\t${en}\t${yo}`)}`,
    bullets: lines((en, yo) => `• ${en}: ${yo}`),
    'dashes as bullets too': lines((en, yo) => `- ${en} - ${yo}`),
    'a Markdown table': `| English | Yoruba |\n|:---|---:|\n${lines((en, yo) => `| ${en} | ${yo} |`)}`,
    'comments among spaced pairs': lines((en, yo, n) => `${n === 3 ? '# people\n' : ''}${en} ${yo}`),
    'a comment that holds a comma': `${lines((en, yo) => `${en},${yo}`)}# Ibadan, May\n`,
    'numbers and parts of speech first': lines((en, yo, n) => `${n},noun,${en},${yo}`),
    'a score after each pair': lines((en, yo) => `${en} ${yo} 0.5`),
    'headings that put the target first': `Yoruba word,POS,English gloss\n${lines((en, yo) => `${yo},n,${en}`)}`,
    'headings that name no language': `Headword\tGloss\n${lines((en, yo) => `${yo}\t${en}`)}`,
    'headings repeated on each page': `en,yo\n${lines((en, yo) => `${en},${yo}\nen,yo`)}`,
  };
  for (const [name, content] of Object.entries(variants)) {
    test(name, async () => {
      for (const context of [known, listContext()]) {
        const { pairs, unusable } = await read(content, context);
        expect(wordsOf(pairs)).toEqual(PAIRS);
        expect(unusable).toEqual([]);
      }
    });
  }
});

test('swapped columns are put right, with a warning', async () => {
  const { pairs, warnings } = await read(lines((en, yo) => `${yo}\t${en}`));
  expect(wordsOf(pairs)).toEqual(PAIRS);
  expect(warnings).toEqual([expect.stringContaining('the other way round')]);
  expect((await read(tabbed)).warnings).toEqual([]);
});

test('chosen columns are taken as they are', async () => {
  const { pairs } = await read(tabbed, { ...known, columns: { source: 1, target: 0 } });
  expect(pairs[0]).toMatchObject({ source: 'omi', target: 'water' });
  await expect(read(tabbed, { ...known, columns: { source: 0, target: 5 } })).rejects.toThrow('has 2 columns');
});

test('a first pair that looks like a heading is still a pair', async () => {
  expect((await read(`word\tọ̀rọ̀\n${tabbed}`)).pairs).toHaveLength(6);
  expect((await read('english anglais\nfrench français\n', listContext('en', 'fr'))).pairs).toHaveLength(2);
});

test('punctuation is a word in a MUSE file', async () => {
  const odd = fc.constantFrom(
    '"',
    ',',
    ';',
    '#',
    '</s>',
    "'",
    '"the',
    '1,000',
    '|',
    '-',
    '=',
    '?',
    '\\',
    '{',
    '#the',
    ':',
  );
  const rows = fc.array(fc.tuple(odd, odd), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(rows, rows, fc.constantFrom(' ', '\t'), async (before, after, gap) => {
      const pairs = [...before, ...PAIRS, ...after];
      expect(wordsOf((await read(pairs.map((pair) => pair.join(gap)).join('\n'))).pairs)).toEqual(pairs);
    }),
    { numRuns: 300 },
  );
});

test('phrases and gloss lists are entries, and each row without a pair is explained', async () => {
  const { pairs, unusable, entries } = await read(
    'English,Yoruba,Note\nschool,ilé ìwé,"two\nlines"\n"house, home",ilé,\nsky,,\n#NAME?,ni,\n',
  );
  expect(pairs).toMatchObject([
    { source: 'school', target: 'ilé ìwé', note: 'two\nlines', line: 2 },
    { source: 'house', target: 'ilé', line: 4 },
    { source: 'home', target: 'ilé', line: 4 },
  ]);
  expect(unusable).toMatchObject([
    { line: 5, reason: 'It has no translation.' },
    { line: 6, reason: expect.stringContaining('formula') },
  ]);
  expect(entries).toBe(4);
});

test('a phrase in a space-separated list is reported, never cut', async () => {
  const { pairs, unusable } = await read('to go lọ\nto come wá\nwater omi\n');
  expect(wordsOf(pairs)).toEqual([['water', 'omi']]);
  expect(unusable.map(({ line }) => line)).toEqual([1, 2]);
});

test('a phrase in a list of one language is no pair', async () => {
  expect((await read('omi\nilé ìwé\nọba\n')).pairs).toEqual([]);
});

test('a quoted cell may hold a tab', async () => {
  expect((await read(`"big\thouse"\tilé\n${tabbed}`)).pairs[0]).toMatchObject({ source: 'big\thouse', target: 'ilé' });
});

test.each([
  ['house, home; building (large, old)', ['house', 'home', 'building (large, old)']],
  ['1,000', ['1,000']],
  ['rise, to', ['rise, to']],
  ['a bird with red wings, found near rivers', ['a bird with red wings, found near rivers']],
  ['he / she', ['he', 'she']],
  ['km/h', ['km/h']],
  ['房子，家', ['房子', '家']],
])('the glosses of "%s"', (text, glosses) => expect(splitGlosses(text)).toEqual(glosses));

test('a workbook is read from its longest sheet, or from the one named', async () => {
  const workbook = await writeWorkbook([
    { sheet: 'About', data: [['yes', 'bẹ́ẹ̀ni']] },
    { sheet: 'Words', data: [['Field list'], [], ['English', 'Yoruba'], ...PAIRS, [true, 'òótọ́'], [7, 'méje']] },
  ]).toBuffer();
  const { pairs, warnings } = await read(workbook);
  expect(wordsOf(pairs)).toEqual([...PAIRS, ['true', 'òótọ́'], ['7', 'méje']]);
  expect(pairs[0].line).toBe(4);
  expect(warnings).toEqual([expect.stringContaining('About')]);
  expect(wordsOf((await read(workbook, { ...known, sheet: 'About' })).pairs)).toEqual([['yes', 'bẹ́ẹ̀ni']]);
});

test.each([
  ['a code page', Buffer.from('water,omi\nhouse,il\xe9\nchild,?m?\n', 'latin1'), /line 2: .*code page.*UTF-8.*\.xlsx/],
  ['question marks for letters', 'water,omi\nchild,?m?\n', /line 2: .*lost letters.*\?m\?/],
  ['question marks for a whole script', 'water,?\nchild,??\nking,??\n', /lost letters/],
  ['an open quotation mark', 'water,omi\nhouse,"ilé\nking,ọba\n', /line 2: A quotation mark/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls.*save it as \.xlsx/],
  ['binary data', Buffer.from([1, 0, 2, 0]), /not a text file/],
  ['a web page', '<!DOCTYPE html>\n<html><body>Sign in</body></html>', /not LIFT/],
  ['rich text', '{\\rtf1\\ansi\n\\f0 water\tomi\\\nhouse\tile}', /RTF.*plain text/],
  ['a JSON list', '[\n{"en": "water", "yo": "omi"},\n{"en": "king", "yo": "ọba"}\n]', /This JSON is not/],
  ['a Bible', '\\id GEN\n\\c 1\n\\v 1 In the beginning', /no \\lx/],
])('%s is refused with its cause', (_, content, message) => expect(read(content)).rejects.toThrow(message));

test('a file past the limit is refused unread', async () => {
  const file = scratch({ list: '' })('list');
  truncateSync(file, 129 * 2 ** 20);
  await expect(readWordList(file, known, recordingTask())).rejects.toThrow('at most 128 MB');
});

test('a question is no lost letter', async () => {
  expect((await read('who?,tani?\nwhy?,kilode?\nsky,???\n')).pairs).toHaveLength(3);
});

test.each(['?', '???', '-', '—', '...', '(?)', 'N/A'])(
  '"%s" in place of a word is no translation',
  async (placeholder) => {
    const { pairs, unusable } = await read(`English,Yoruba\nhouse,ilé\nwater,omi\nsky,${placeholder}\n`);
    expect(pairs.map(({ source }) => source)).toEqual(['house', 'water']);
    expect(unusable).toMatchObject([{ line: 4, reason: 'It has no translation.' }]);
  },
);

test('a placeholder is no translation in a dictionary file either', async () => {
  const { pairs, unusable } = await read('\\lx ilé\n\\ge house\n\n\\lx ọ̀run\n\\ge ???\n');
  expect(pairs.map(({ source }) => source)).toEqual(['house']);
  expect(unusable).toMatchObject([{ line: 4, reason: 'It has no translation.' }]);
});

test.each(['ice cream\t', 'ice cream'])('%j among tabbed pairs is a phrase without a translation', async (row) => {
  const { pairs, unusable } = await read(`${tabbed}${row}\n`);
  expect(wordsOf(pairs)).toEqual(PAIRS);
  expect(unusable).toMatchObject([{ line: 6, text: 'ice cream' }]);
});

test.each(['English,Yoruba\n', ''])('a row that a bare comma has shifted is reported, never misread', async (top) => {
  const { pairs, unusable } = await read(`${top}${lines((en, yo) => `${en},${yo}`)}book, letter,ìwé\n`);
  expect(wordsOf(pairs)).toEqual(PAIRS);
  expect(unusable).toMatchObject([{ reason: expect.stringContaining('quotation marks') }]);
});

test('numbered columns of one language each hold a translation', async () => {
  const { pairs } = await read('English,Yoruba 1,Yoruba 2,Yoruba plural\nking,ọba,aládé,àwọn ọba\nwater,omi,-,\n');
  expect(wordsOf(pairs)).toEqual([
    ['king', 'ọba'],
    ['king', 'aládé'],
    ['water', 'omi'],
  ]);
});

test('the names of languages are headings in a project without language tags', async () => {
  const untagged = listContext('und', 'und');
  expect(wordsOf((await read(`English\tYorùbá\n${tabbed}`, untagged)).pairs)).toEqual(PAIRS);
  expect((await read(`Lagos\tÈkó\n${tabbed}`, untagged)).pairs).toHaveLength(6);
});

test('a row under a merged headword is said to lack the headword', async () => {
  const workbook = await writeWorkbook([...PAIRS, [null, 'gbólóhùn']]).toBuffer();
  expect((await read(workbook)).unusable).toMatchObject([{ line: 6, reason: expect.stringContaining('merged') }]);
});

test('a stray cell in a far corner of a workbook is named', async () => {
  const parts = unzipSync(await writeWorkbook(PAIRS).toBuffer());
  const sheet = 'xl/worksheets/sheet1.xml';
  const withRow = (cell: string) => {
    const xml = strFromU8(parts[sheet]).replace('</sheetData>', `<row r="20000">${cell}</row></sheetData>`);
    return zipSync({ ...parts, [sheet]: strToU8(xml) });
  };
  await expect(read(withRow('<c r="XFD20000"><v>1</v></c>'))).rejects.toThrow('column XFD and row 20000');
  expect(wordsOf((await read(withRow('<c r="XFD20000" s="0"/>'))).pairs)).toEqual(PAIRS);
});

test('a typed MDF file may indent its markers and style its words', async () => {
  const { pairs } = await read('\\lx omi\n\\ge water\n\\nt see fv:odò\n\n \\lx ọba\n\t\\de great |fi{king}\n');
  expect(pairs).toMatchObject([
    { source: 'water', target: 'omi', note: 'see odò' },
    { source: 'great king', target: 'ọba' },
  ]);
});

test("a CLDF folder is read under its module's name, with titles, comments, and a table without headings", async () => {
  const table = (url: string, component: string, terms: string[], dialect?: object) => ({
    url,
    dialect,
    'dc:conformsTo': TERMS + component,
    tableSchema: { columns: terms.map((name) => ({ name, propertyUrl: TERMS + name })) },
  });
  const tables = [
    table('e.csv', 'EntryTable', ['id', 'headword']),
    table('s.tsv', 'SenseTable', ['id', 'description', 'entryReference'], { delimiter: '\t', header: false }),
  ];
  const path = scratch({
    'Dictionary-metadata.json': JSON.stringify({ tables }),
    'e.csv': `# From the card index\nNumber,Word\n${lines((_, yo, n) => `${n},${yo}`)}`,
    's.tsv': lines((en, _, n) => `s${n}\t${en}\t${n}`),
  });
  const { pairs, unusable } = await readWordList(path(), known, recordingTask());
  expect(wordsOf(pairs)).toEqual(PAIRS);
  expect(unusable).toEqual([]);
});

test('a list in two blocks across the page keeps its pairs apart', async () => {
  const { pairs, unusable } = await read('English,Yoruba,English,Yoruba\nwater,omi,house,ilé\nchild,ọmọ,,\n');
  expect(wordsOf(pairs)).toEqual(PAIRS.slice(0, 3));
  expect(unusable).toEqual([]);
});

test.each(['utf8', 'utf16le'] as const)(
  'a long LIFT file in %s keeps every letter and line number',
  async (encoding) => {
    const words = Array.from({ length: 2000 }, (_, n) => [`word${n}`, `ọ̀rọ̀${n}`]);
    const entry = ([en, yo]) =>
      `<entry><lexical-unit><form lang="yo"><text>${yo}</text></form></lexical-unit>` +
      `<sense><gloss lang="en"><text>${en}</text></gloss></sense></entry>\r\n`;
    const { pairs } = await read(Buffer.from(`\ufeff<lift>\r\n${words.map(entry).join('')}</lift>`, encoding));
    expect(wordsOf(pairs)).toEqual(words);
    expect(pairs.at(-1).line).toBe(2001);
  },
);

test.each(['a\tb\n', '\\lx a\n'])('too many rows of %j are refused', (row) =>
  expect(read(row.repeat(2 ** 20 + 1))).rejects.toThrow('a million rows'),
);
