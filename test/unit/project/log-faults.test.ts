import { appendFileSync, copyFileSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { parseLog } from '../../../src/project/log/lines';
import { VerdictLog } from '../../../src/project/verdict-log';
import { importInto } from '../../support/exchange';
import { logsOf, projectWithoutVectors } from '../../support/review';
import { accept } from '../../support/verdicts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, appendFileSync: vi.fn(fs.appendFileSync) };
});
afterEach(() => vi.resetAllMocks());

/** One step of three verdicts. */
async function savedLog() {
  const project = await projectWithoutVectors();
  const log = new VerdictLog(project);
  log.record('a', [accept('a', 'ọkọ'), accept('b', 'ọkọ'), accept('c', 'ọkọ')], 'bulk');
  const [file] = logsOf(project);
  return { project, log, file, lines: readFileSync(file, 'utf8').trimEnd().split('\n') };
}
const headwords = (log) =>
  log.lexicon
    .entries()
    .map(({ source }) => source)
    .join('');

test.each([
  ['a torn last line', ([a, b, c]) => `${a}\n${b}\n${c.slice(0, 70)}`, 'ab', /line 3: The last line is cut short/],
  ['a damaged line', ([a, b, c]) => `${a}\n${b.replace('"verdict":', '#')}\n${c}\n`, 'ac', /line 2: Damaged/],
  ['a line of other JSON', ([a, , c]) => `${a}\nnull\n[1]\n${c}\n`, 'ac', /lines 2, 3: Damaged/],
  ['a torn line with the next on it', ([a, b, c]) => `${a}\n${b.slice(0, 70)}${c}\n`, 'ac', /line 2: Damaged/],
  ['zeros from a power cut', ([a, b, c]) => `${a}\n${b}\0\0\0${c}\n`, 'abc', /line 2: Damaged/],
  [
    'conflict markers',
    ([a, b, c]) => `${a}\n<<<<<<< HEAD\n${b}\n=======\n${c}\n>>>>>>> main\n`,
    'abc',
    /lines 2, 4, 6: Git conflict markers/,
  ],
  ['Windows line ends and a byte-order mark', (lines) => `\ufeff${lines.join('\r\n')}\r\n\r\n`, 'abc', /^$/],
  ['UTF-16', (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`, 'utf16le'), 'abc', /^$/],
  ['no last line break', (lines) => lines.join('\n'), 'abc', /^$/],
])('%s costs no other record, then or later', async (_, damage, kept, problem) => {
  const { project, log, file, lines } = await savedLog();
  writeFileSync(file, damage(lines));
  log.record('a', [accept('d', 'x')], 'workbench');
  log.refresh();
  for (const reader of [log, new VerdictLog(project)]) {
    expect(headwords(reader)).toBe(`${kept}d`);
    expect(reader.problems.join()).toMatch(problem);
  }
});

test('a word with damaged bytes is reported, not read as another word', async () => {
  const { project, file } = await savedLog();
  const bytes = readFileSync(file);
  bytes[bytes.indexOf('ọ')] = 0xff;
  writeFileSync(file, bytes);
  const log = new VerdictLog(project);
  expect(headwords(log)).toBe('bc');
  expect(log.problems.join()).toMatch('line 1: Damaged');
});

test("a sync tool's duplicate is reported, and what it adds is kept", async () => {
  const { project, file, lines } = await savedLog();
  copyFileSync(file, file.replace('.jsonl', " (Ade's conflicted copy).jsonl"));
  writeFileSync(file, `${lines[0]}\n`);
  writeFileSync(join(project.verdictFolder, '._a.jsonl'), '\0\x05\x16\x07');
  const log = new VerdictLog(project);
  expect(headwords(log)).toBe('abc');
  expect(log.problems).toEqual([expect.stringMatching(/conflicted copy.*duplicate/)]);
});

test('a log that was imported and then copied in is no fault', async () => {
  const { file } = await savedLog();
  const { project, log } = await savedLog();
  log.merge(parseLog(file, readFileSync(file)).records);
  copyFileSync(file, join(project.verdictFolder, basename(file)));
  expect(new VerdictLog(project).problems).toEqual([]);
});

test('a log of a newer format is refused and left untouched', async () => {
  const { project, log, file, lines } = await savedLog();
  const newer = `${lines.join('\n')}\n{"formatVersion":2,"type":"retract"}\n`;
  writeFileSync(file, newer);
  log.record('a', [accept('d', 'x')], 'workbench');
  log.refresh();
  expect(headwords(log)).toBe('d');
  expect(log.problems.join()).toMatch('line 4: A newer Afara');
  await expect(importInto(project, file)).rejects.toThrow('Update Afara');
  expect(readFileSync(file, 'utf8')).toBe(newer);
});

test.each([1, 2])('a disk that fills during a step of %i saves and shows none of it', async (count) => {
  const { project, log, file } = await savedLog();
  const before = readFileSync(file);
  vi.mocked(appendFileSync).mockImplementation((descriptor, bytes) => {
    writeSync(descriptor, bytes.subarray(0, -1));
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  const verdicts = [accept('x', 'x'), accept('y', 'y')].slice(0, count);
  expect(() => log.record('a', verdicts, 'bulk')).toThrow(
    expect.objectContaining({
      kind: 'storage',
      message: expect.stringContaining('disk is full'),
    }),
  );
  expect(logsOf(project).map((path) => readFileSync(path))).toEqual([before]);
  vi.resetAllMocks();
  log.record('a', [accept('d', 'x')], 'workbench');
  expect(headwords(log)).toBe('abcd');
});

test('mangling a stretch of a log loses only the lines that it touches', async () => {
  const { file, lines } = await savedLog();
  const bytes = readFileSync(file);
  const property = fc.property(fc.nat(bytes.length), fc.nat(40), fc.uint8Array(), (start, length, noise) => {
    const mangled = Buffer.concat([bytes.subarray(0, start), noise, bytes.subarray(start + length)]);
    const ids = parseLog(file, mangled).records.map(({ id }) => id);
    for (const line of lines.filter((line) => mangled.includes(`${line}\n`)))
      expect(ids).toContain(JSON.parse(line).id);
  });
  fc.assert(property, { numRuns: 300 });
});
