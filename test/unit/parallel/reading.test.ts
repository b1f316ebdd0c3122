import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readParallel } from '../../../src/formats/parallel/parallel-text';
import { AfaraError } from '../../../src/protocol/errors';
import { Language } from '../../../src/text/language';
import { Vocabulary } from '../../../src/text/vocabulary';
import { recordingTask, scratch } from '../../support/files';

const languages = { source: new Language('en'), target: new Language('yo') };
const unknown = { source: new Language('und'), target: new Language('und') };
const PAIRS = [
  ['The child came.', 'Ọmọ náà dé.'],
  ['He said, "Go home."', 'Ó ní, "Lọ sí ilé."'],
  ['Water is good.', 'Omi dára.'],
];
const rows = (format: (source: string, target: string, number: number) => string) =>
  PAIRS.map(([source, target], index) => `${format(source, target, index + 1)}\n`).join('');
const TSV = rows((a, b) => `${a}\t${b}`);
const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const tmx = (units: string, header = '') =>
  `<?xml version="1.0"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n<tmx version="1.4"><header ${header}/><body>\n${units}</body></tmx>\n`;
const tuv = (tag: string, text: string) => `<tuv xml:lang="${tag}"><seg>${text}</seg></tuv>`;
const TMX = tmx(rows((a, b) => `<tu>${tuv('YO', b)}${tuv('fr', 'Non.')}${tuv('en-GB', a)}</tu>`));
const usfm = (verses: string) => `\\id GEN\n\\c 1\n\\s A heading\n\\p\n${verses}`;

async function read(files: Record<string, string | Uint8Array>, options = {}) {
  const { paths = Object.keys(files), tongues = languages, vocabularies } = options;
  const path = scratch(files);
  const task = recordingTask();
  const { pairs, skipped } = await readParallel(
    paths.map((name) => path(name)),
    tongues,
    task,
    { vocabularies },
  );
  return { texts: pairs.map(({ source, target }) => [source.text, target.text]), pairs, skipped, path, ...task };
}

describe('the forms of parallel text', () => {
  it.each(
    Object.entries({
      'two columns': { 'a.tsv': TSV },
      references: { 'a.tsv': rows((a, b, n) => `1 Kings 2:${n}\t${a}\t${b}`) },
      'identifiers and genres': { 'a.tsv': rows((a, b, n) => `s_${n}\tnews\t${a}\t${b}`) },
      scores: { 'a.tsv': rows((a, b) => `${a}\t${b}\t0.912`) },
      credits: { 'a.txt': rows((a, b, n) => `${a}\t${b}\tCC-BY 2.0 (France) Attribution: #${n} (A)`) },
      'a title, and headings in another order': {
        'a.tsv': `Sentences\nYoruba\tFrench\tEnglish\n${rows((a, b) => `${b}\tPas ici.\t${a}`)}`,
      },
      "a spreadsheet's quoting": {
        'a.tsv': rows((a, b) => (a.includes('"') ? `${quoted(a)}\t${quoted(b)}` : `${a}\t${b}`)),
      },
      CSV: { 'a.csv': rows((a, b) => `${quoted(a)},${quoted(b)}`) },
      'UTF-16 with CRLF': { 'a.txt': Buffer.from(`\ufeff${TSV.replaceAll('\n', '\r\n')}`, 'utf16le') },
      gzip: { 'a.tsv.gz': gzipSync(TSV) },
      bars: { 'a.txt': rows((a, b) => `${a} ||| ${b}`) },
      'two files': { 'en.txt': rows((a) => a), 'yo.txt': `${rows((_, b) => b)}\n\n` },
      'two files with references': {
        'en.txt': rows((a, _, n) => `GEN 1:${n}\t${a}`),
        'yo.txt': rows((_, b, n) => `GEN 1:${n}\t${b}`)
          .split('\n')
          .reverse()
          .join('\n'),
      },
      USFM: { 'en.usfm': usfm(rows((a, _, n) => `\\v ${n} ${a}`)), 'yo.sfm': usfm(rows((_, b, n) => `\\v ${n} ${b}`)) },
      TMX: { 'a.tmx': TMX },
    }),
  )('reads %s', async (_, files) => {
    expect((await read(files)).texts).toEqual(PAIRS);
  });

  it('reads several texts in turn, and says where each sentence stands', async () => {
    const { pairs, path } = await read({ 'en.txt': '\nOne.\n', 'yo.txt': '\nỌ̀kan.\n', 'a.tmx': TMX });
    expect(pairs[0].target.place).toEqual({ file: path('yo.txt'), line: 2 });
    expect(pairs[3].source.place).toEqual({ file: path('a.tmx'), line: 6 });
  });

  it('pairs the files of two folders in the order of their names', async () => {
    const files = { 'en/1.txt': 'One.', 'en/2.txt': 'Two.', 'yo/1.txt': 'Ọ̀kan.', 'yo/2.txt': 'Èjì.' };
    expect((await read(files, { paths: ['en', 'yo'] })).texts.flat()).toEqual(['One.', 'Ọ̀kan.', 'Two.', 'Èjì.']);
  });

  it('keeps lines in step across the blocks in which files are read', async () => {
    const lines = (padding: string) => Array.from({ length: 9000 }, (_, n) => `line ${n} ${padding}\n`).join('');
    const { texts } = await read({ 'en.txt': lines('x'.repeat(150)), 'yo.txt': lines('y'.repeat(60)) });
    expect(texts.filter(([a, b]) => a.split(' ')[1] === b.split(' ')[1])).toHaveLength(9000);
  });

  it('mends detached marks', async () => {
    expect((await read({ 'a.tsv': 'a word\tọ ̀rọ ̀ kan' })).texts).toEqual([['a word', 'ọ̀rọ̀ kan']]);
  });
});

describe('what has no partner', () => {
  it('skips and counts rows with an empty side or a stray tab', async () => {
    const { texts, skipped, warnings } = await read({
      'a.tsv': `${TSV}Alone.\t\n\n\tNìkan.\nA\tstray\ttab\n${TSV}\n\n`,
    });
    expect([texts, skipped]).toEqual([[...PAIRS, ...PAIRS], 4]);
    expect(warnings).toEqual([expect.stringContaining('Skipped 4 of 10')]);
  });

  it('finds a translation that starts far into the file', async () => {
    const untranslated = Array.from({ length: 9000 }, (_, n) => `GEN 1:${n}\t${'word '.repeat(20)}\t\n`).join('');
    const { texts, skipped } = await read({
      'a.tsv': untranslated + rows((a, b, n) => `MAT 1:${n}\t${a}\t${b}`).repeat(9),
    });
    expect([texts.slice(0, 3), skipped]).toEqual([PAIRS, 9000]);
  });

  it('joins verses as the other translation does, and counts empty and unmatched ones', async () => {
    const { texts, skipped } = await read(
      {
        'en/README.md': 'Not a book.',
        'en/gen.usfm': usfm('\\v 1 A\n\\v 2-3 B\n\\v 4 C\n\\v 5 D\n\\v 6 E\n\\v 7 F\n'),
        'yo/01.SFM': usfm('\\v 1-2 a\n\\v 3 b\n\\v 4\n\\v 6a e\n\\v 6b f\n\\v 7 g\n\\v 8 h\n'),
      },
      { paths: ['en', 'yo'] },
    );
    expect([texts.map((pair) => pair.join('=')), skipped]).toEqual([['A B=a b', 'E=e f', 'F=g'], 3]);
  });

  it.each([
    [{ 'en.txt': 'a\nb\nc\n', 'yo.txt': 'a\nb\n' }, /yo\.txt: It has 2 lines and .*en\.txt has 3/],
    [{ 'en.txt': 'a\n', 'yo.txt': 'a\n\nc\n\n' }, /It has 3 lines and .* has 1/],
    [{ 'en.txt': 'One language.\n' }, /holds one language/],
    [{ 'en.txt': 'One language.\n', 'a.tsv': TSV }, /en\.txt: This holds one language/],
    [{ 'a.tsv': '' }, /is empty/],
    [{ 'a.tsv': rows((a, b) => `${a}\t${b}\t${a} Encore.`) }, /3 columns of text/],
    [{ 'en.usfm': usfm('\\v 1 A'), 'yo.txt': 'a' }, /yo\.txt: This has no verse references/],
    [{ 'en.usfm': usfm('\\v 1 A'), 'yo.usfm': usfm('\\v 2 b') }, /None of its verses/],
    [{ 'a.tmx': TMX.slice(0, -30) }, /line \d+: This TMX file is cut short/],
    [{ 'a.tmx': TMX.replaceAll('YO', 'ha') }, /are ha, fr, en-gb/],
  ])('refuses %j', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

describe('TMX', () => {
  it('drops formatting codes and keeps the text around them', async () => {
    const segment = 'A <bpt i="1">&lt;b></bpt>big<ept i="1">&lt;/b></ept>\n <hi>cat</hi> &amp; <![CDATA[<dog>]]>';
    const { texts } = await read({ 'a.tmx': tmx(`<tu><note>n</note>${tuv('en', segment)}${tuv('yo', 'x')}</tu>`) });
    expect(texts).toEqual([['A big cat & <dog>', 'x']]);
  });

  it('takes the source from its header when the languages are unknown', async () => {
    const file = tmx(
      rows((a, b) => `<tu>${tuv('yo', b)}${tuv('en-US', a)}</tu>`),
      'srclang="en-US"',
    );
    expect((await read({ 'a.tmx': file }, { tongues: unknown })).texts).toEqual(PAIRS);
  });
});

describe('sides in the wrong order', () => {
  const files = { 'a.tsv': rows((a, b) => `${b}\t${a}`) };
  const vocabularies = {
    source: new Vocabulary(languages.source, ['the', 'he', 'is', 'water', 'child']),
    target: new Vocabulary(languages.target, ['ó', 'náà', 'omi', 'ọmọ', 'dára']),
  };

  it('are put right when the vocabularies show it', async () => {
    const { texts, warnings } = await read(files, { vocabularies });
    expect([texts, warnings]).toEqual([PAIRS, [expect.stringContaining('the other way round')]]);
    expect(await read({ 'a.tsv': TSV }, { vocabularies })).toMatchObject({ texts: PAIRS, warnings: [] });
  });

  it('raise a warning when only the letters do', async () => {
    expect((await read(files)).warnings).toEqual([expect.stringContaining('the first side is Yoruba')]);
  });
});

it('gives mangled files a result or a clear error', async () => {
  const clean = fc.constantFrom(
    TSV,
    TMX,
    usfm('\\v 1-2 A\n\\v 3 B'),
    rows((a, b, n) => `GEN 1:${n}\t${a} ||| ${b}`),
  );
  const insertion = fc.constantFrom('', '\t', '\n', '"', '<', '&', '|||', '\\v 9-1 ', '\0', '</tu>');
  const mangled = fc
    .tuple(clean, fc.nat(400), fc.nat(60), insertion)
    .map(
      ([text, at, cut, inserted]) => text.slice(0, at % text.length) + inserted + text.slice((at % text.length) + cut),
    );
  await fc.assert(
    fc.asyncProperty(mangled, fc.constantFrom('a.txt', 'a.csv'), async (text, name) => {
      const outcome = await read({ [name]: text }, { paths: [name, name] }).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(AfaraError);
      else expect(outcome.texts.flat().every((side) => side.trim())).toBe(true);
    }),
    { numRuns: 150 },
  );
});

it.each(['a.tsv', 'a.csv'])('does not count the headings of %s as a fault', async (name) => {
  const { texts, warnings } = await read({ [name]: `Sentences\nEnglish\tYoruba\n${TSV}` });
  expect(texts).toEqual(PAIRS);
  expect(warnings).toEqual([]);
});

it('names the sheets of a workbook that it does not read', async () => {
  const sheets = [
    { sheet: 'Old', data: PAIRS },
    { sheet: 'New', data: PAIRS.slice(1) },
  ];
  const { texts, warnings } = await read({ 'a.xlsx': await writeWorkbook(sheets).toBuffer() });
  expect(texts).toEqual(PAIRS);
  expect(warnings).toEqual([expect.stringContaining('The others are: New')]);
});

it('does not pair two XML Bibles line by line', async () => {
  const bible = '<?xml version="1.0"?>\n<usx><verse/>Ilé</usx>\n';
  await expect(read({ 'en.usx': bible, 'yo.usx': bible })).rejects.toThrow('This is XML');
});
