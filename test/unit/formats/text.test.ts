import fc from 'fast-check';
import { relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readTextLines } from '../../../src/formats/text/text-lines';
import { Language } from '../../../src/text/language';
import { recordingTask, scratch } from '../../support/files';

async function read(files: Record<string, string | Uint8Array>, language?: Language) {
  const folder = scratch(files)();
  const task = recordingTask();
  const lines = [];
  for await (const batch of readTextLines([folder], task, language))
    for (const { file, line, text, reference } of batch)
      lines.push(
        `${relative(folder, file).replaceAll('\\', '/')}:${line} ${reference ? `[${reference}] ` : ''}${text}`,
      );
  return { lines, warnings: task.warnings };
}

test('reads the text files under a folder in order, with their line numbers', async () => {
  const { lines } = await read({
    'b.txt': '\ufeffone\r\n\r\ntwo\rthree',
    'a/deep.txt.gz': gzipSync('ọkọ̀\n'),
    'c.TXT': Buffer.from('\ufeffilé\r\n', 'utf16le'),
    '._b.txt': '\0',
    'p.cache/x.txt': 'derived',
    'photo.jpg': '\0',
  });
  expect(lines).toEqual(['a/deep.txt.gz:1 ọkọ̀', 'b.txt:1 one', 'b.txt:3 two', 'b.txt:4 three', 'c.TXT:1 ilé']);
});

test('a letter or a line break across two chunks stays whole', async () => {
  for (const shift of [1, 2, 3, 4]) {
    const long = `${'a'.repeat(2 ** 20 - shift)}ọ`;
    const { lines } = await read({ 'a.txt': `${long}\r\nnext` });
    expect(lines.map((line) => line.slice(-12))).toEqual([long.slice(-12), 'a.txt:2 next']);
  }
});

test('two xz files can be read in step', async () => {
  const open = () => readTextLines(['test/fixtures/150000-lines.txt.xz'], recordingTask());
  const other = open();
  let count = 0;
  for await (const batch of open()) count += batch.length + (await other.next()).value.length;
  expect(count).toBe(300_000);
});

test('repairs spelling only when given the language', async () => {
  const files = { 'a.txt': 'ilẹ \u0300 wa' };
  expect((await read(files)).lines).toEqual(['a.txt:1 ilẹ \u0300 wa']);
  expect((await read(files, new Language('yo'))).lines).toEqual(['a.txt:1 ilẹ\u0300 wa']);
});

test('USFM gives whole verses with their references, and no notes or markers', async () => {
  const usfm = String.raw`\id GEN A test
\h Genesis
\mt1 The First Book
\c 1
\p
\v 1 In the \w beginning|strong="H7225"\w*\f + \fr 1:1
\ft A note.\f* the \nd Lord\nd*
\s1 A heading
\q1 spoke. \v 2-3 Joined.\f + never closed
\v 4
\c 2 \v 1 Last\x - \xo 2:1\x*.\f + \ft Note\f*`;
  expect((await read({ 'g.sfm': usfm })).lines).toEqual([
    'g.sfm:3 The First Book',
    'g.sfm:6 [GEN 1:1] In the beginning the Lord spoke.',
    'g.sfm:8 A heading',
    'g.sfm:9 [GEN 1:2-3] Joined.',
    'g.sfm:10 [GEN 1:4] ',
    'g.sfm:11 [GEN 2:1] Last.',
  ]);
});

test('in USFM a line break is only a space, and a paragraph marker parts words', async () => {
  const usfm = String.raw`\id PSA
\c 1
\v 1 One\q2 two
\s A heading that
wraps
\r (Luke 3;
John 1)
\m three
\esb \ms Sidebar
\p Background. \esbe
\lit Glory:
\v 2${'\u200f'}-3 \tr \tc1 four\tcr2 five`;
  expect((await read({ 'p.sfm': usfm })).lines).toEqual([
    'p.sfm:3 [PSA 1:1] One two three',
    'p.sfm:4 A heading that wraps',
    'p.sfm:11 Glory:',
    'p.sfm:12 [PSA 1:2-3] four five',
  ]);
});

test.each([
  ['{\\rtf1\\ansi Ilé}', 'RTF'],
  ['%PDF-1.4\n1 0 obj', 'PDF'],
  ['\n<?xml version="1.0"?>\n<bible>Ilé</bible>', 'XML'],
  ['<!DOCTYPE html>\n<p>Ilé</p>', 'web page'],
])('%j is not taken for running text', (text, kind) => expect(read({ 'a.txt': text })).rejects.toThrow(kind));

test('Markdown gives its prose', async () => {
  const markdown = '---\ntitle: x\n---\n# Ilé\n```js\ncode\n```\n- See **the** [house](https://example.org/a).\n';
  expect((await read({ 'a.md': markdown })).lines).toEqual(['a.md:4 Ilé', 'a.md:8 See the house.']);
});

test('a few damaged letters are reported, and another encoding is refused', async () => {
  const latin1 = Buffer.from('été\n', 'latin1');
  const { warnings } = await read({ 'a.txt': Buffer.concat([Buffer.from('été\nçà\n'), latin1]) });
  expect(warnings).toEqual([expect.stringContaining('line 3: Some letters are damaged')]);
  await expect(read({ 'a.txt': latin1 })).rejects.toThrow('line 1: The text is not in UTF-8');
});

test('refuses what holds no text', async () => {
  await expect(read({ 'a.pdf': 'x' })).rejects.toThrow('holds no text files');
  await expect(read({ 'a.txt': Buffer.of(1, 0, 2) })).rejects.toThrow('not a text file');
});

test('refuses a small file that unpacks without end', async () => {
  const member = gzipSync(Buffer.alloc(2 ** 24, 'a'));
  await expect(read({ 'a.gz': Buffer.concat(Array(64).fill(member)) })).rejects.toThrow(/longer than|unpacks to/);
});

test('no marker survives in mangled USFM', async () => {
  const piece = fc.constantFrom(
    '\\v ',
    '\\c ',
    '\\f ',
    '\\f*',
    '\\w ',
    '\\w*',
    '\\s1 ',
    '\\q2 ',
    '|',
    '1 ',
    'ọ ',
    '\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
      const { lines } = await read({ 'a.usfm': `\\id GEN\n${pieces.join('')}` });
      for (const line of lines) expect(line).not.toContain('\\');
    }),
  );
});
