import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Matrix } from '../../../src/compute/matrix';
import { isVectorFile } from '../../../src/formats/vectors/detect';
import { writeNpy, writeVectors } from '../../../src/formats/vectors/write-vectors';
import { AfaraError } from '../../../src/protocol/errors';
import { scratch } from '../../support/files';
import { header, textRows, vecFile, type Row } from '../../support/vec-text';
import { fastTextFile, readRows, word2vecFile } from '../../support/vector-files';

const ROWS: Row[] = [
  ['omi', [0.5, -1.25, 2]],
  ['ọkọ', [-0.75, 0.125, 1.5]],
  ['ọkọ̀', [3, 0.25, -0.5]],
  ['ilé', [1.5, 1.75, -12.5]],
];
const CLEAN = vecFile(ROWS);
const read = (content: string | Uint8Array, maxWords?: number) =>
  readRows(scratch({ 'v.bin': content })('v.bin'), maxWords);
const withRow = (line: string) => `5 3\n${textRows(ROWS.slice(0, 2))}${line}\n${textRows(ROWS.slice(2))}`;

/** An archive whose files are stored as they are. */
function zip(files: Record<string, string>) {
  const little = (size: number, ...values: number[]) =>
    values.flatMap((value) => [...Buffer.from(Uint32Array.of(value).buffer, 0, size)]);
  const [body, directory]: number[][] = [[], []];
  for (const [name, text] of Object.entries(files)) {
    const content = Buffer.from(text);
    const common = [
      ...little(2, 20, 0, 0, 0, 33),
      ...little(4, crc32(content), content.length, content.length),
      ...little(2, name.length, 0),
    ];
    directory.push(
      ...little(4, 0x02014b50),
      20,
      0,
      ...common,
      ...little(2, 0, 0, 0),
      ...little(4, 0, body.length),
      ...Buffer.from(name),
    );
    body.push(...little(4, 0x04034b50), ...common, ...Buffer.from(name), ...content);
  }
  const count = Object.keys(files).length;
  return Buffer.from([
    ...body,
    ...directory,
    ...little(4, 0x06054b50, 0),
    ...little(2, count, count),
    ...little(4, directory.length, body.length),
    0,
    0,
  ]);
}

describe('reading vectors', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      'no header': textRows(ROWS),
      "a table's headings": `word\t0\t1\t2\n${textRows(ROWS)}`,
      'no last line feed': CLEAN.trimEnd(),
      'trailing spaces, CRLF and a byte-order mark': `\ufeff${CLEAN.replaceAll('\n', ' \r\n')}`,
      'carriage returns alone': CLEAN.replaceAll('\n', '\r'),
      'blank lines': `\n${CLEAN.replaceAll('\n', '\n\n')}`,
      tabs: CLEAN.replaceAll(' ', '\t'),
      'doubled spaces': CLEAN.replaceAll(' ', '  '),
      'decimal commas': CLEAN.replaceAll('.', ','),
      exponents: CLEAN.replace(/-?\d+\.\d+/g, (number) => Number(number).toExponential().toUpperCase()),
      'decomposed capitals': CLEAN.toUpperCase().normalize('NFD'),
      'a word twice': `${CLEAN}OMI 9 9 9\n`,
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      gzip: gzipSync(CLEAN),
      'a zip that also holds a model': zip({ 'wiki.bin': 'model', 'wiki.vec': CLEAN }),
      'word2vec binary': word2vecFile(ROWS),
      'word2vec binary with no line feeds': word2vecFile(ROWS, ''),
      'gzipped word2vec binary': gzipSync(word2vecFile(ROWS)),
    }),
  )('%s', async (_, content) => {
    expect(await read(content)).toEqual({ rows: ROWS, warnings: [] });
    expect(await isVectorFile(scratch({ 'v.txt': content })('v.txt'))).toBe(true);
  });

  test('xz', async () => {
    const packed = Buffer.from(
      '/Td6WFoAAATm1rRGAgAhAQwAAACPmEGcAQAXMiAyCm9taSAwLjUgMQppbMOpIDEgLTIKAMBBhv3T/yJaAAEwGI4brOwftvN9AQAAAAAEWVo=',
      'base64',
    );
    expect((await read(packed)).rows).toEqual([
      ['omi', [0.5, 1]],
      ['ilé', [1, -2]],
    ]);
    await expect(read(packed.subarray(0, 40))).rejects.toThrow('xz file is cut short');
  });

  test.each([
    ['1\u2009000', '1\u2009000'],
    ['a\u2028b', 'a\u2028b'],
    ['ilé_ìwé', 'ilé ìwé'],
    ['. . .', '. . .'],
    ['route 66', 'route 66'],
  ])('keeps %j as one word', async (written, key) => {
    expect((await read(withRow(`${written} 1 2 3`))).rows[2]).toEqual([key, [1, 2, 3]]);
  });

  test.each([
    ['bad nan nan nan', 'NaN'],
    ['bad 1 1e99 1', 'infinity'],
    ['bad 0 0.0 -0', 'zeros'],
    ['bad 0.1 0.2', 'right number'],
    ['bad 0.1 0.2 0.3 0.4', 'right number'],
    ['bad 0.1 0.2 0.3 next 0.1 0.2 0.3', 'right number'],
    ['bad 0.1 0.2x 0.3', 'right number'],
  ])('skips and reports "%s"', async (line, cause) => {
    expect(await read(withRow(line))).toEqual({
      rows: ROWS,
      warnings: [expect.stringMatching(`line 4: "bad".*${cause}`)],
    });
  });

  test('skips a word that word2vec cut in the middle of a letter', async () => {
    const file = word2vecFile([...ROWS, ['gbX', [1, 2, 3]]]);
    file[file.indexOf('gbX') + 2] = 0xe1;
    expect(await read(file)).toEqual({ rows: ROWS, warnings: [expect.stringContaining('"gb\ufffd" was skipped')] });
  });

  test('warns of fewer words than the header promises, unless they were not wanted', async () => {
    const stale = `9 3\n${textRows(ROWS)}`;
    expect((await read(stale)).warnings).toEqual([expect.stringContaining('may be cut short')]);
    expect((await read(word2vecFile(ROWS).subarray(0, -5))).warnings).toEqual([
      expect.stringContaining('may be cut short'),
    ]);
    expect(await read(stale, 2)).toEqual({ rows: ROWS.slice(0, 2), warnings: [] });
  });

  test.each([
    ['is empty', ''],
    ['web page', '<!DOCTYPE html>\n<html><body>Sign in</body></html>'],
    ['Git LFS', 'version https://git-lfs.github.com/spec/v1\nsize 100\n'],
    ['not word vectors', 'Once upon a time.\n'],
    ['gzip file is cut short', gzipSync(CLEAN).subarray(0, 40)],
    ['bzip2 archive', 'BZh91AY&SY'],
    ['zip archive of 2 files', zip({ 'a.txt': CLEAN, 'b.txt': CLEAN })],
    ['2000000000 dimensions', `4 2000000000\n${textRows(ROWS)}`],
    ['line 2: Most lines are not a word followed by 5 numbers', `4 5\n${textRows(ROWS)}`],
    ['--max-words', `900000000 3\n${textRows(ROWS)}`],
    ['line 6: The line is longer', CLEAN + 'a'.repeat(2 ** 22)],
    ['not in UTF-8', Buffer.from('3 2\nla 1 2\nété 1 2\nçà 1 2\n', 'latin1')],
    ['no usable vector', '1 2\nzero 0 0\n'],
    ['model is cut short', fastTextFile(ROWS, [[1, 1, 1]]).subarray(0, -1)],
    ['while it is packed', gzipSync(fastTextFile(ROWS, [[1, 1, 1]]))],
  ])('refuses with "%s"', async (cause, content) => {
    await expect(read(content)).rejects.toMatchObject({ kind: 'input', message: expect.stringContaining(cause) });
  });

  test('a fastText word is the mean of its own row and its n-grams', async () => {
    const { rows, counts } = await read(
      fastTextFile(
        [
          ['omi', [4, 8]],
          ['ọ', [2, 2]],
        ],
        [[4, 0]],
      ),
    );
    expect(rows).toEqual([
      ['omi', [4, 2]],
      ['ọ', [3, 1]],
    ]);
    expect(counts).toEqual(Float64Array.of(100, 99));
  });

  test('rows that straddle chunks come whole', async () => {
    const rows = Array.from({ length: 3000 }, (_, row): Row => [
      `ọ${row}`,
      Array.from({ length: 100 }, (_, i) => row + i / 4),
    ]);
    for (const content of [vecFile(rows), word2vecFile(rows)])
      expect(JSON.stringify((await read(content)).rows)).toBe(JSON.stringify(rows));
  });

  test('running text is not taken for vectors', async () => {
    const path = scratch({ 'a.txt': '1 2\nПривет, это 1999 год.\nIt cost 3.50\n' });
    expect(await isVectorFile(path('a.txt'))).toBe(false);
  });

  test('any float32 is read back as it was printed', async () => {
    const float = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    await fc.assert(
      fc.asyncProperty(fc.array(float, { minLength: 1, maxLength: 20 }), async (values) => {
        const rows: Row[] = [['omi', [1, ...values]]];
        expect((await read(vecFile(rows))).rows).toEqual(rows);
      }),
    );
  });

  test('a mangled file gives sound vectors or a clear error', async () => {
    const originals = [
      Buffer.from(CLEAN),
      Buffer.from(textRows(ROWS)),
      gzipSync(CLEAN),
      zip({ 'a.vec': CLEAN }),
      word2vecFile(ROWS),
      fastTextFile(ROWS, [[1, 2, 3]]),
    ];
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(2), fc.uint8Array({ maxLength: 2 })), {
      minLength: 1,
      maxLength: 3,
    });
    const file = scratch()('v.bin');
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...originals), edits, async (original, changes) => {
        const bytes = [...original];
        for (const [at, removed, inserted] of changes) bytes.splice(at % bytes.length, removed, ...inserted);
        writeFileSync(file, Buffer.from(bytes));
        const result = await readRows(file).catch((error) => error);
        if (result instanceof Error) expect(result instanceof AfaraError ? result.kind : result).toBe('input');
        else expect(result.rows.every(([word, values]: Row) => word && values.every(Number.isFinite))).toBe(true);
      }),
      { numRuns: 300 },
    );
  });
});

describe('writing vectors', () => {
  test('a .vec reads back, with its phrases', async () => {
    const rows: Row[] = [...ROWS, ['ilé ìwé', [-0.0625, 1234.5, 0]]];
    const matrix = new Matrix(5, 3, Float32Array.from(rows.flatMap(([, values]) => values)));
    const file = scratch()('new/out.vec');
    await writeVectors(
      file,
      rows.map(([word]) => word),
      [matrix.slice(0, 2), matrix.slice(2, 5)],
    );
    expect(readFileSync(file, 'utf8')).toMatch(
      new RegExp(`^${header(rows)}omi 0.50000 -1.25000 2.00000\n[^]*\nilé_ìwé `),
    );
    expect(await readRows(file)).toEqual({ rows, warnings: [] });
  });

  test('an .npy has an aligned header and then its rows', async () => {
    const file = scratch()('map.npy');
    await writeNpy(file, new Matrix(3, 2, Float32Array.of(0, 0, 1, 2, 3, 4)).slice(1, 3));
    const bytes = readFileSync(file);
    const start = 10 + bytes.readUInt16LE(8);
    expect(start % 64).toBe(0);
    expect(bytes.toString('latin1', 0, 6)).toBe('\x93NUMPY');
    expect(bytes.toString('latin1', 10, start)).toMatch(
      /^\{'descr': '<f4', 'fortran_order': False, 'shape': \(2, 2\), \} *\n$/,
    );
    expect(bytes.subarray(start)).toEqual(Buffer.from(Float32Array.of(1, 2, 3, 4).buffer));
  });
});

test.each(['omi,0.5,-1.25,2.5,0.1,0.2', 'omi\t0.5, -1.25, 2.5, 0.1, 0.2, 0.3', 'omi [0.5 -1.25 2.5 0.1 0.2]'])(
  'vectors written as %j are refused, and not trained on as text',
  async (row) => {
    const file = scratch({ 'v.csv': `${row}\n`.repeat(3) })('v.csv');
    expect(await isVectorFile(file)).toBe(true);
    await expect(readRows(file)).rejects.toThrow('only spaces or tabs');
  },
);
