import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readWordList } from '../../../src/formats/lexicons/word-list';
import { AfaraError } from '../../../src/protocol/errors';
import { silentTask } from '../../../src/protocol/task';
import { bareProject, listContext } from '../../support/exchange';
import { accept, reject } from '../../support/verdicts';

const FORMATS = {
  lift: 'p.lift',
  sfm: 'p.sfm',
  csv: 'p.csv',
  tsv: 'p.tsv',
  xlsx: 'p.xlsx',
  cldf: 'p.json',
  omegat: 'p.txt',
  muse: 'p.txt',
};
const ENTRIES = [
  accept('-ed', '=ni', { note: '@home <b>bold</b> & "quoted"', partOfSpeech: '+affix' }),
  accept('<b>', "'=x"),
  accept('Lagos', 'Èkó', { partOfSpeech: 'name', example: { source: 'In Lagos, at last.', target: 'Ní Èkó.' } }),
  accept('school', 'ilé ìwé', { note: 'a_x0041_b' }),
  accept('vehicle', 'ọkọ̀'),
  accept('boat', 'ọkọ̀', { partOfSpeech: 'n' }),
];

/** What a format has no place for is left out of the comparison. */
function heldBy(format, entries) {
  if (format === 'muse') return entries.map(({ source, target }) => [source.toLowerCase(), target.toLowerCase()]);
  return format === 'omegat'
    ? entries.map(({ source, target, note }) => [source, target, note?.replace(/\s+/g, ' ')])
    : entries;
}

async function expectRoundTrip(format, verdicts, side, languages?) {
  const [original, copy] = [await bareProject({}, languages), await bareProject({}, languages)];
  await original.record(verdicts);
  const { files } = await original.export(FORMATS[format], { format, side });
  await copy.import(files[0]);
  expect(heldBy(format, await copy.checked())).toEqual(heldBy(format, await original.checked()));
  expect((await original.import(files[0])).added).toBe(0);
}

describe.each(Object.keys(FORMATS))('%s', (format) => {
  const namesItsSides = format !== 'muse' && format !== 'omegat';

  test('comes back as the same entries, from either side and with unknown languages', async () => {
    for (const side of ['source', 'target']) {
      await expectRoundTrip(format, ENTRIES, side);
      if (namesItsSides) await expectRoundTrip(format, ENTRIES, side, { source: 'und', target: 'und' });
    }
  });

  if (format !== 'muse')
    test('holds any text', async () => {
      const textOf = (...extra) =>
        fc
          .array(
            fc.constantFrom(
              'a',
              'ọ̀',
              'b c',
              ',',
              ';',
              '"',
              "'",
              '=',
              '-',
              '\\lx',
              '<',
              '&',
              '|',
              '*',
              '水',
              '(',
              ...extra,
            ),
            { minLength: 1, maxLength: 4 },
          )
          .map((parts) => parts.join(''));
      const [word, remark] = [textOf(), textOf('x\ny', 'x\n\\ge y')];
      const details = fc.record(
        { note: remark, partOfSpeech: word, example: fc.record({ source: remark, target: remark }) },
        { requiredKeys: [] },
      );
      const verdicts = fc.array(
        fc.tuple(word, word, details).map((parts) => accept(...parts)),
        { minLength: 1, maxLength: 6 },
      );
      await fc.assert(
        fc.asyncProperty(verdicts, (given) =>
          expectRoundTrip(format, namesItsSides ? given : [...ENTRIES, ...given], 'source'),
        ),
        { numRuns: 10 },
      );
    });

  test('when mangled, gives a result or a clear error', async () => {
    const project = await bareProject();
    await project.record(ENTRIES);
    const { files } = await project.export(FORMATS[format], { format });
    const originals = files.map((file) => readFileSync(file));
    const noise = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom('"', '\n', '\t', '<', '\\lx ', ',', '').map((text) => Buffer.from(text)),
    );
    const cuts = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(40), fc.nat(4000)), noise), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(fc.nat(files.length - 1), cuts, async (index, changes) => {
        let bytes = originals[index];
        for (const [place, length, inserted] of changes) {
          const at = place % (bytes.length + 1);
          bytes = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + length)]);
        }
        files.forEach((file, each) => writeFileSync(file, each === index ? bytes : originals[each]));
        const outcome = await readWordList(files[0], listContext(), silentTask).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(AfaraError);
        else expect(outcome.pairs.filter(({ source, target }) => !source || !target)).toEqual([]);
      }),
      { numRuns: 100 },
    );
  });
});

test.each(['p.sfm', 'p.json', 'p.csv'])('%s keeps a name apart from the common word', async (name) => {
  const [original, copy] = [await bareProject(), await bareProject()];
  await original.record([accept('Sunday', 'Àìkú'), accept('immortality', 'àìkú')]);
  await copy.import((await original.export(name)).files[0]);
  expect(await copy.checked()).toEqual(await original.checked());
});

test('no spreadsheet holds a formula, and no page holds markup from an entry', async () => {
  const project = await bareProject();
  await project.record(ENTRIES);
  const bytes = async (name) => readFileSync((await project.export(name)).files[0]);
  expect(String(await bytes('p.csv'))).toMatch(/^\ufeffEnglish,Yoruba,[^]*\n'-ed,'=ni,accepted,,'\+affix,"'@home/);
  expect(String(await bytes('p.tsv'))).toContain("\n'-ed\t'=ni\t");
  const parts = unzipSync(await bytes('p.xlsx'));
  expect(String(Buffer.from(parts['xl/sharedStrings.xml']))).toContain('<t>=ni</t>');
  expect(String(Buffer.from(parts['xl/worksheets/sheet1.xml']))).not.toContain('<f>');
  expect(String(await bytes('p.html'))).toMatch(/>&lt;b&gt;<[^]*&lt;b&gt;bold/);
});

test("the printable dictionary follows the language's own alphabet", async () => {
  const project = await bareProject();
  const ordered = ['àbá', 'ewé', 'ẹja', 'gé', 'gun', 'gbà', 'oko', 'ọba', 'sùn', 'ṣe'];
  await project.record(ordered.toReversed().map((word) => accept('x', word)));
  const page = readFileSync((await project.export('p.html')).files[0], 'utf8');
  const texts = (name) => [...page.matchAll(new RegExp(`<${name}[^>]*>([^<]*)`, 'g'))].map((match) => match[1]);
  expect(texts('dfn')).toEqual(ordered);
  expect(texts('h2')).toEqual(['A', 'E', 'Ẹ', 'G', 'Gb', 'O', 'Ọ', 'S', 'Ṣ']);
});

test('an export holds checked entries only, and says what it leaves out', async () => {
  const project = await bareProject();
  await project.record([
    accept('water', 'omi'),
    accept('go (away)', 'lọ'),
    accept('farm', 'ọkọ'),
    reject('king', 'omi'),
  ]);
  await project.record([reject('farm', 'ọkọ'), { ruling: 'flag', side: 'source', word: 'sky' }], 'Bola');
  const { files, entries, leftOut } = await project.export('p.txt', { format: 'muse' });
  expect(readFileSync(files[0], 'utf8')).toBe('water omi\n');
  expect(entries).toBe(1);
  expect(leftOut.map(({ reason, examples }) => `${examples[0].source}: ${reason}`)).toEqual([
    'go (away): checked pair that this format cannot hold',
    'farm: disputed pair: reviewers disagree',
    'king: rejected pair',
    'sky: deferred or flagged headword with no checked translation',
  ]);
});

test.each(['csv', 'xlsx'])('a checked word that looks like a placeholder comes back from %s', (format) =>
  expectRoundTrip(format, [...ENTRIES, accept('n/a', 'kò sí')], 'source'),
);

test("a CLDF export keeps the rules of the Dictionary module, and of its own tables' description", async () => {
  const project = await bareProject();
  await project.record(ENTRIES);
  const metadata = JSON.parse(readFileSync((await project.export('p.json')).files[0], 'utf8'));
  const rowsOf = (url) => Papa.parse(readFileSync(project.path(url), 'utf8'), { header: true, skipEmptyLines: true });
  const termOf = (url) => url?.replace('http://cldf.clld.org/v1.0/terms.rdf#', '');
  const required = {};
  for (const { url, 'dc:conformsTo': component, tableSchema } of metadata.tables) {
    const { data, errors, meta } = rowsOf(url);
    expect(errors).toEqual([]);
    expect(meta.fields).toEqual(tableSchema.columns.map(({ name }) => name));
    const ids = data.map(({ ID }) => ID).filter((id) => /^[\w-]+$/.test(id));
    expect(new Set(ids).size).toBe(data.length);
    const needed = tableSchema.columns.filter((column) => column.required);
    required[termOf(component)] = needed.map(({ propertyUrl }) => termOf(propertyUrl));
    for (const row of data) {
      for (const { name } of needed) expect(row[name]).not.toBe('');
      for (const { columnReference, reference } of tableSchema.foreignKeys)
        expect(rowsOf(reference.resource).data.map(({ ID }) => ID)).toContain(row[columnReference[0]]);
    }
  }
  expect(termOf(metadata['dc:conformsTo'])).toBe('Dictionary');
  expect(required).toEqual({
    EntryTable: ['id', 'languageReference', 'headword'],
    SenseTable: ['id', 'description', 'entryReference'],
    LanguageTable: ['id'],
  });
});
