import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { readLexicon } from '../../src/project/lexicon';
import { afara, afaraJson, CLI } from '../support/cli';
import { copyOfAlignedProject, logsOf, projectWithoutVectors } from '../support/review';
import { accept, recordVerdicts } from '../support/verdicts';

const shown = ({ translations }) => translations.map(({ word, status }) => `${word} ${status}`);

test('translate and queue follow the verdicts', () => {
  const path = copyOfAlignedProject();
  const project = path('p.afara');
  writeFileSync(path('wrong.txt'), 'farm oko\ns100 t100\n');
  afaraJson('accept', project, 'husband', 'Baálé mi'.normalize('NFD'));
  expect(afaraJson('reject', project, '--file', path('wrong.txt')).recorded).toBe(2);

  const { results } = afaraJson('translate', project, 'Husband', 'farm', 's100', 's101', 'unheard', '--top', '3');
  const [husband, farm, rejectedAnchor, anchor, unheard] = results.map(shown);
  expect(husband.slice(0, 2)).toEqual(['Baálé mi accepted', 'ọkọ proposed']);
  expect(farm).toHaveLength(3);
  expect([...farm, ...rejectedAnchor].join()).not.toMatch(/oko|t100/);
  expect(anchor[0]).toBe('t101 anchor');
  expect(unheard).toEqual([]);
  for (const translation of results.flatMap(({ translations }) => translations))
    expect(translation).toMatchObject({ score: expect.any(Number), confidence: expect.any(Number) });

  const queue = afaraJson('queue', project, '--top', '5000').results;
  expect(queue).toHaveLength(297);
  expect(queue.findIndex((answer) => shown(answer)[0].endsWith('anchor'))).toBe(297 - 99);
  expect(Math.min(...queue.map(({ translations }) => translations.length))).toBeGreaterThan(3);
  expect(afaraJson('queue', project, '--reverse', '--top', '4').results).toHaveLength(4);

  for (const name of ['p.cache', 'en.vec', 'yo.vec']) rmSync(path(name), { recursive: true });
  const alone = afaraJson('translate', project, 'baálé mi', '--reverse');
  expect(shown(alone.results[0])).toEqual(['husband accepted']);
  expect(alone.warnings.join()).toMatch('Only verdicts are shown');
});

test('a queue that was asked for before gives way to new verdicts', () => {
  const project = copyOfAlignedProject()('p.afara');
  const queue = () => afaraJson('queue', project, '--top', '5000').results;
  const before = queue();
  expect(queue()).toEqual(before);
  const { word, translations } = before[0];
  afaraJson('reject', project, word, translations[0].word);
  expect(shown(queue().find((answer) => answer.word === word))).not.toContain(`${translations[0].word} proposed`);
});

test('undo and redo take whole steps, and only those of the reviewer', async () => {
  const project = await projectWithoutVectors();
  await recordVerdicts(project, userInfo().username, [accept('a', 'b'), accept('c', 'd')], 'bulk');
  expect(afaraJson('reject', project.file, 'a', 'b', '--reviewer', 'other').disputed).toBe(1);
  expect(afaraJson('undo', project.file)).toMatchObject({ verdicts: [{}, {}], canUndo: false, canRedo: true });
  expect((await readLexicon(project)).entries()).toMatchObject([{ source: 'a', status: 'rejected' }]);
  expect(afara('undo', project.file)).toMatchObject({ status: 0, stdout: expect.stringContaining('nothing to undo') });
  afaraJson('redo', project.file);
  afaraJson('accept', project.file, 'a', 'b', '--settle');
  expect((await readLexicon(project)).pairs('accepted')).toHaveLength(2);
  expect(existsSync(project.cache.folder)).toBe(false);
});

test('commands that run at once lose nothing', async () => {
  const project = await projectWithoutVectors();
  const run = (word) => promisify(execFile)(process.execPath, [CLI, 'accept', project.file, word, 'x']);
  await Promise.all(['a', 'b', 'c', 'd'].map(run));
  expect((await readLexicon(project)).pairs('accepted')).toHaveLength(4);
});

test('wrong usage and bad input save nothing', async () => {
  const { file, verdictFolder } = await projectWithoutVectors();
  expect(afara('accept', file, 'alone').status).toBe(2);
  expect(afara('accept', file, 'a', 'b', '--file', file).status).toBe(2);
  expect(afara('accept', file, 'a', ' ')).toMatchObject({ status: 1, stderr: expect.stringContaining('empty') });
  expect(existsSync(verdictFolder)).toBe(false);
});

test.skipIf(process.platform === 'win32')('a list that the disk cannot hold is not saved in part', async () => {
  const project = await projectWithoutVectors();
  const list = project.file.replace('.afara', '.txt');
  writeFileSync(list, Array.from({ length: 100 }, (_, n) => `s${n} t${n}\n`).join(''));
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, CLI, 'accept', project.file, '--file', list];
  expect(spawnSync('sh', limited, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('Nothing was saved'),
  });
  expect(logsOf(project)).toEqual([]);
});

// Permissions do not bind the superuser, and Windows has others.
test.skipIf(!process.getuid?.())('a read-only folder refuses verdicts, and still answers', async () => {
  const project = await projectWithoutVectors();
  await recordVerdicts(project, 'a', [accept('a', 'b')], 'workbench');
  chmodSync(project.verdictFolder, 0o555);
  onTestFinished(() => chmodSync(project.verdictFolder, 0o755));
  expect(afara('accept', project.file, 'a', 'c')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('denied'),
  });
  expect(shown(afaraJson('translate', project.file, 'a').results[0])).toEqual(['b accepted']);
});
