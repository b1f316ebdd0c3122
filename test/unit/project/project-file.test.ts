import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wholeNumber } from '../../../src/cli/options';
import { Project } from '../../../src/project/project';
import { scratch } from '../../support/files';

test("a huge file with a project's name is refused before it is read", async () => {
  const file = scratch({ 'en.afara': '' })('en.afara');
  truncateSync(file, 17 * 2 ** 20);
  await expect(Project.open(file)).rejects.toThrow('Check that this is the right file');
});

test.each(['utf8', 'utf16le'] as const)('a project that Notepad saved in %s opens', async (encoding) => {
  const text = '\ufeff{ "formatVersion": 1, "languages": { "target": "yo" }, "inputs": {} }';
  const project = await Project.open(scratch({ 'p.afara': Buffer.from(text, encoding) })('p.afara'));
  expect(project.settings.languages.target).toBe('yo');
});

test('the command line takes no number that the project file would refuse', () => {
  expect(wholeNumber(0)('9007199254740991')).toBe(Number.MAX_SAFE_INTEGER);
  expect(() => wholeNumber(0)('99999999999999999999')).toThrow('whole number');
});

test.each([
  [{ options: { max_words: 5 } }, 'max_words'],
  [{ inputs: { anchor: ['words.tsv'] } }, 'anchor'],
  [{ option: { seed: 2 } }, 'option'],
  [{ languages: { target: 'Yoruba' } }, 'languages.target'],
])('the slip in %j is named, with its file', async (slip, name) => {
  const file = scratch({ 'p.afara': JSON.stringify({ formatVersion: 1, inputs: {}, ...slip }) })('p.afara');
  await expect(Project.open(file)).rejects.toThrow(new RegExp(`p\\.afara: .*"${name}"`));
});
