import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';

const path = scratch({
  'en.vec': '3 2\nwater 1 0\nking 0 1\nhouse 0.7 0.6\n',
  'yo.vec': '3 2\nomi 0 1\nọba 1 0\nilé 0.6 0.7\n',
  'anchors.tsv': 'water\tomi\n',
  'rare.tsv': 'house\tilé\n',
  'glove.txt': 'water 0.1 -0.2 0.3\nking 0.3 0.2 0.1\n',
  'empty.txt': '',
  'test.txt': 'king ọba\nhouse ilé\nto go lọ\n',
});
const project = path('p.afara');
const vectors = [path('en.vec'), path('yo.vec')];
beforeAll(() => void afaraJson('align', ...vectors, '--anchors', path('anchors.tsv'), '--project', project));

function copyOfProject() {
  const copy = scratch();
  cpSync(path(), copy(), { recursive: true });
  return copy('p.afara');
}

test.each([
  [2, "Unknown command 'translat'. Did you mean translate?", ['translat', project, 'water']],
  [2, 'put -- before a word that starts with a dash', ['translate', project, '-ed']],
  [2, 'Put quotes around a phrase', ['accept', project, 'good', 'morning', 'káàárọ̀']],
  [2, 'takes one file', ['accept', project, '--file', path('anchors.tsv'), '--file', path('rare.tsv')]],
  [2, 'Repeat --anchors or --parallel', ['align', '--project', project, '--parallel', 'en.txt', 'yo.txt']],
  [1, 'Set the terminal to UTF-8', ['accept', project, 'house', 'il\ufffd']],
  [2, 'Give a whole number, 1 or more.', ['queue', project, '--top', '0']],
  [2, '"yoruba" is not a language tag', ['align', '--project', project, '--target-lang', 'yoruba']],
  [2, 'need --proposals', ['export', project, path('out.tsv'), '--top', '3']],
  [2, '--calibration needs --test', ['evaluate', project, '--identical', '--calibration']],
  [1, 'p.afara?', ['translate', path(), 'water']],
  [1, 'p.afara?', ['translate', path('p'), 'water']],
  [1, 'en.vec: This is not a project.', ['translate', path('en.vec'), 'water']],
  [1, 'en.vec: This is not a project.', ['align', ...vectors, '--project', path('en.vec')]],
  [1, 'a folder is needed', ['demo', path('en.vec')]],
  [1, 'This is a vector file, not a word list.', ['import', project, path('en.vec')]],
  [1, 'This is a vector file, not a word list.', ['accept', project, '--file', path('glove.txt')]],
  [1, 'This list holds no pairs.', ['evaluate', project, '--test', path('empty.txt')]],
  [1, 'This holds no text.', ['audit', path('empty.txt')]],
  [1, 'There is no such file', ['gloss', project, 'story.txt']],
  [
    1,
    'or load more words',
    ['align', ...vectors, '--anchors', path('rare.tsv'), '--max-words', '1', '--project', path('q.afara')],
  ],
])('exits with %i and says "%s", in one line and one JSON object', (expected, advice, args) => {
  const { status, stdout, stderr } = afara(...args, '--json');
  const { message } = JSON.parse(stdout).error;
  expect(message).toContain(advice);
  expect(stderr.trimEnd().split('\n').at(-1)).toBe(`afara: ${message}`);
  expect(status).toBe(expected);
});

test('asking for help succeeds, and giving no command does not', () => {
  const statuses = [['--help'], ['help', 'align'], ['--version'], []].map((args) => afara(...args).status);
  expect(statuses).toEqual([0, 0, 0, 2]);
});

test('words in the wrong direction get a warning', () => {
  const copy = copyOfProject();
  expect(afaraJson('translate', copy, 'king', 'Ọba').warnings).toEqual([expect.stringMatching(/"Ọba".*Add --reverse/)]);
  expect(afaraJson('accept', copy, 'ọba', 'king').warnings).toEqual([expect.stringContaining('"king ọba"')]);
  expect(afaraJson('accept', copy, 'king', 'ọba').warnings).toEqual([]);
});

test('the rows that a test list loses are reported', () => {
  expect(afaraJson('evaluate', project, '--test', path('test.txt')).warnings).toEqual([
    expect.stringContaining('line 3: This row was left out.'),
  ]);
});

test('a list is safe from an export even when importing it added nothing', () => {
  const copy = copyOfProject();
  afaraJson('accept', copy, 'house', 'ilé');
  expect(afaraJson('import', copy, path('rare.tsv')).added).toBe(0);
  expect(afara('export', copy, path('rare.tsv')).stderr).toContain('This file was imported');
});

test.each([
  ['a mistyped target', [vectors[0], path('yoo.vec')]],
  ['mistyped anchors', [...vectors, '--anchors', path('anchor.tsv')]],
  ['a source with no text', [path('empty.txt'), vectors[1]]],
])('a new project that is refused for %s leaves nothing behind', (_, inputs) => {
  const folder = scratch();
  expect(afara('align', ...inputs, '--project', folder('new/p.afara')).status).toBe(1);
  expect(readdirSync(folder())).toEqual([]);
});

test('vectors that a refused project has read are not read again', () => {
  const align = ['align', ...vectors, '--project', scratch()('p.afara'), '--anchors'];
  expect(afara(...align, path('empty.txt'))).toMatchObject({ status: 1, stderr: expect.stringContaining('Reading') });
  expect(afara(...align, path('anchors.tsv'))).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('Reading'),
  });
});

test.each([
  ['untagged', [], []],
  ['tagged', ['--source-lang', 'en', '--target-lang', 'yo'], ['--source-lang', 'yo', '--target-lang', 'en']],
])('a project with verdicts, %s, cannot be turned round', (_, tags, exchanged) => {
  const rest = ['--anchors', path('anchors.tsv'), '--project', scratch()('p.afara')];
  afaraJson('align', ...vectors.toReversed(), ...exchanged, ...rest);
  afaraJson('align', ...vectors, ...tags, ...rest);
  afaraJson('accept', rest[3], 'king', 'ọba');
  const turned = afara('align', ...vectors.toReversed(), ...exchanged, ...rest);
  expect(turned).toMatchObject({ status: 1, stderr: expect.stringContaining('Add --reverse') });
  expect(afaraJson('translate', rest[3], 'king').results[0].translations[0].status).toBe('accepted');
});

test('a preview does not print a whole page that stands in one cell', () => {
  const list = scratch({ list: `king\tọba\n${'long'.repeat(5000)}\t\n` })('list');
  const { stdout } = afara('import', project, list, '--dry-run');
  expect(stdout).toContain('long…');
  expect(stdout.length).toBeLessThan(2000);
});

test('a word may start with a dash', () => {
  const copy = copyOfProject();
  expect(afara('accept', copy, '--', '-ed', 'ti').status).toBe(0);
  expect(afara('translate', copy, '--', '-ed').stdout).toMatch(/-ed +ti +accepted/);
});

test('no proposal is shown as certain', () => {
  expect(afara('queue', project).stdout).toMatch(/^king +ọba \([1-9]\d?%\)/m);
});

test('aligning anew says what it drops, and a failed alignment is mended by accepting a list', () => {
  const copy = copyOfProject();
  const failed = afara('align', ...vectors, '--project', copy, '--json');
  expect(failed.status).toBe(1);
  expect(JSON.parse(failed.stdout)).toMatchObject({
    health: 'failed',
    warnings: [expect.stringContaining('--anchors')],
  });
  expect(JSON.parse(readFileSync(copy, 'utf8')).inputs.anchors).toEqual([]);
  expect(afaraJson('hubness', copy).warnings).toEqual([expect.stringContaining('This alignment failed')]);

  afaraJson('accept', copy, '--file', path('anchors.tsv'));
  const { status, stdout } = afara('refine', copy, '--threads', '9999');
  expect(status).toBe(0);
  expect(stdout).not.toContain('0 of 0');
});
