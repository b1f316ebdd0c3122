import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { EngineClient } from '../../src/extension/engine-client';
import { afara, afaraJson } from '../support/cli';
import { PATIENTLY, startEngine } from '../support/engine';
import { scratch } from '../support/files';
import { asTsv, madeUpPairs, sourceWord, targetWord } from '../support/made-up-languages';
import { copyOfAlignedProject, projectWithoutVectors } from '../support/review';
import { accept, onHeadword, reject } from '../support/verdicts';

async function rows(review, query, keep = undefined) {
  const { id, total } = await review.openList({ side: 'source', order: 'queue', ...query }, keep);
  return review.page(id, 0, total);
}
const words = async (...list) => (await rows(...list)).map(({ word }) => word);
const shown = ({ translations }) => translations.map(({ word, status }) => `${word} ${status}`);

describe('with no verdicts', () => {
  const engine = new EngineClient({
    project: copyOfAlignedProject()('p.afara'),
    settings: { refineAutomatically: false, threads: 1 },
  });
  const { review } = engine;
  afterAll(() => engine.dispose());

  test('the queue holds every word with letters, and anchored ones come last', async () => {
    const queue = await words(review, {});
    expect(queue).toHaveLength(298);
    expect(queue.slice(-100)).toEqual(Array.from({ length: 100 }, (_, n) => `s${100 + n}`));
  });

  test('either language can be the headword side', async () => {
    const headword = await review.headword('target', 'Ọkọ̀'.normalize('NFD'));
    expect(headword).toMatchObject({ word: 'ọkọ̀', frequencyRank: 2, status: 'undecided' });
    expect(shown(headword)[0]).toBe('vehicle proposed');
    expect(headword.neighbourhood.csls[0].word).toBe('vehicle');
    expect(await review.headword('source', 'unheard')).toMatchObject({ translations: [] });
  });

  test('the proposals for a bulk verdict can be made a moment at a time', async () => {
    const { id, total } = await review.openList({ side: 'target', order: 'frequency', search: 't2' });
    await expect.poll(() => review.prepareFirstProposals(id), PATIENTLY).toBe(1);
    expect((await review.page(id, 0, total, true)).filter(({ pending }) => pending)).toEqual([]);
    expect(await review.firstProposals(id, {})).toHaveLength(total);
  });

  test('each headword down a list gets its own nearest words, found ahead or not', async () => {
    const { id } = await review.openList({ side: 'source', order: 'frequency', search: 's12' });
    for (const { word } of await review.page(id, 0, 4)) {
      const { neighbourhood } = await review.headword('source', word);
      expect(neighbourhood.csls[0].word).toBe(word.replace('s', 't'));
      await setTimeout(200);
    }
  });

  test('a page in a hurry is complete after some requests', async () => {
    const { id } = await review.openList({ side: 'target', order: 'frequency' });
    const pending = async () => (await review.page(id, 0, 298, true)).filter((row) => row.pending);
    await expect.poll(pending, PATIENTLY).toEqual([]);
    expect(shown((await review.page(id, 297, 1, true))[0])[0]).toBe('s299 proposed');
  });

  test('search puts the exact word first, then other tones, then other dots', async () => {
    expect(await words(review, { side: 'target', search: 'ọkọ̀' })).toEqual(['ọkọ̀', 'ọkọ', 'oko']);
    expect((await words(review, { search: 'ọkọ̀', order: 'frequency' }))[0]).toBe('vehicle');
    expect(await review.complete('target', 'oko')).toEqual(['oko', 'ọkọ', 'ọkọ̀']);
    expect(await review.complete('target', 'ile')).toEqual(['ilé', 'ilé ẹ̀kọ́']);
  });

  test("lists sort in the language's own order, or by confidence", async () => {
    const sorted = await words(review, { side: 'target', order: 'alphabetical' });
    expect(sorted.slice(0, 6)).toEqual(['ilé', 'ilé ẹ̀kọ́', 'oko', 'ọkọ', 'ọkọ̀', 'ọ̀rọ̀']);
    const confidences = (await rows(review, { order: 'confidence' })).map((row) => row.translations[0].confidence);
    expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
    const sure = await rows(review, { minConfidence: confidences[50] });
    expect(sure).toHaveLength(confidences.filter((confidence) => confidence >= confidences[50]).length);
  });

  test('a hover takes the longest phrase, in any encoding', async () => {
    const line = 'Wọ́n lọ sí Ilé ẹ̀kọ́ wa'.normalize('NFD');
    const [found, ...others] = await review.lookUp(line, line.indexOf('Il'), ['source', 'target']);
    expect(others).toEqual([]);
    expect(line.slice(found.start, found.end).normalize()).toBe('Ilé ẹ̀kọ́');
    expect(shown(found.headword)[0]).toBe('school proposed');
    expect(await review.lookUp('in 1999 ...', 4, ['source', 'target'])).toEqual([]);
  });

  test.each([
    ['oko', ['ọkọ', 'ọkọ̀']],
    ['ọkọ', ['ọkọ̀']],
    ['ọkọ̀', []],
    ['ile eko', ['ilé ẹ̀kọ́']],
  ])('a hover on %s offers the spellings %j', async (line, spellings) => {
    const [found] = await review.lookUp(line, 1, ['target']);
    expect(found.spellings.map(({ word }) => word)).toEqual(spellings);
  });
});

test('verdicts override the model at once, and no row moves', async () => {
  const { review, events } = startEngine(copyOfAlignedProject()('p.afara'));
  const list = await review.openList({ side: 'source', order: 'queue' });
  const before = (await review.page(list.id, 0, 3)).map(({ word }) => word);
  await review.record('a', [onHeadword('defer', before[0]), accept(before[1], 'tuntun')], 'workbench');
  await review.record('a', [reject('s150', 't150'), reject('s250', 't250'), accept('s251', 't251')], 'bulk');
  await review.record('b', [reject('s251', 't251')], 'workbench');

  expect(await review.page(list.id, 0, 3)).toMatchObject([
    { word: before[0], status: 'defer' },
    { word: before[1], status: 'checked' },
    { word: before[2], status: 'undecided' },
  ]);
  expect(shown(await review.headword('source', 's150')).at(-1)).toBe('t150 rejected');
  expect(shown((await review.lookUp('t250', 0, ['target']))[0].headword).join()).not.toContain('s250');
  expect(shown(await review.headword('source', 's251'))[0]).toBe('t251 disputed');
  expect(await review.overview()).toMatchObject({ reviewers: ['a', 'b'], disagreements: 1 });
  await expect.poll(async () => (await review.overview()).stale, PATIENTLY).toBe(true);
  expect(events).toContainEqual({ type: 'verdicts', local: true });

  expect((await words(review, {})).slice(-3)).toEqual([before[0], before[1], 's251']);
  const kept = await words(review, {}, { list: list.id, row: 1 });
  expect(kept.slice(0, 3)).toEqual(before);
  expect(kept).toHaveLength(list.total);
  expect(await words(review, { status: 'rejected', order: 'frequency' })).toEqual(['s150', 's250']);
  expect(await words(review, { status: 'anchor' })).toHaveLength(99);
  expect(await words(review, { reviewer: 'b' })).toEqual(['s251']);
  expect(await words(review, { search: 'tuntun' })).toEqual([before[1]]);
  const firstThree = await review.openList({ side: 'source', order: 'queue', words: before });
  expect(await review.firstProposals(firstThree.id, {})).toMatchObject([{ source: before[2] }]);
  expect(await review.firstProposals(list.id, {})).not.toContainEqual({ source: 's250', target: 't250' });
  expect(await review.firstProposals(list.id, { minConfidence: 1.1 })).toEqual([]);
});

test('progress counts checked headwords and the text that they cover', async () => {
  const { review } = startEngine(copyOfAlignedProject()('p.afara'));
  const verdicts = [accept('husband', 'ọkọ'), accept('husband', 'baálé'), onHeadword('not-a-headword', 'vehicle')];
  await review.record('a', verdicts, 'bulk');
  const progress = await review.progress('source');
  expect(progress).toMatchObject({ headwords: 298, checked: 1, entries: 2, textCovered: { estimated: true } });
  expect(progress.textCovered.percent).toBeCloseTo(6.2, 0);
  expect(progress.frequentMissing[0]).toBe('farm');
});

test('reviewing works with no vectors and no cache, in a script without spaces', async () => {
  const project = await projectWithoutVectors({ source: 'zh', target: 'en' });
  const { review, events } = startEngine(project.file, true);
  await review.record('a', [accept('人民银行', "People's Bank"), accept('银', 'silver')], 'editor');
  await review.record('a', [accept('水', 'water')], 'editor');
  await review.undo('a');
  expect(await words(review, { side: 'target', order: 'alphabetical' })).toEqual(["People's Bank", 'silver']);
  expect(await review.lookUp('中国人民银行很大', 4, ['source'])).toMatchObject([{ start: 2, end: 6 }]);
  expect(await review.inlineGlosses(['人民银行', 'Silver!', ''], ['source', 'target'])).toEqual([
    [{ end: 4, gloss: "People's Bank", checked: true }],
    [{ end: 6, gloss: '银', checked: true }],
    [],
  ]);
  expect(await review.complete('target', 'wa')).toEqual([]);
  expect(await review.examples({ source: '银' }, 3)).toEqual([]);
  const overview = await review.overview();
  expect(overview.alignment).toBeUndefined();
  expect(overview.problems.join()).toMatch('source.vec is missing');
  expect(events.filter(({ type }) => type === 'refinement')).toEqual([]);
});

test('work done elsewhere is taken in unasked', async () => {
  const [path, colleague] = [copyOfAlignedProject(), copyOfAlignedProject()];
  const { review, events } = startEngine(path('p.afara'));
  await review.overview();
  afaraJson('accept', colleague('p.afara'), 'farm', 'oko', '--reviewer', 'b');
  cpSync(colleague('p.verdicts'), path('p.verdicts'), { recursive: true });
  await expect.poll(() => events, PATIENTLY).toContainEqual({ type: 'verdicts', local: false });
  expect((await review.headword('source', 'farm')).status).toBe('checked');

  const { revision } = afaraJson('refine', path('p.afara'), '--threads', '1');
  await expect.poll(() => events.find(({ type }) => type === 'model')?.summary.revision, PATIENTLY).toBe(revision);

  const settings = readFileSync(path('p.afara'));
  writeFileSync(path('p.afara'), '{ half');
  await expect.poll(async () => (await review.overview()).problems.join(), PATIENTLY).toMatch('not an Afara project');
  writeFileSync(path('p.afara'), settings);
  await expect.poll(async () => (await review.overview()).problems, PATIENTLY).toEqual([]);
});

test.each(['p.cache', 'p.cache/source-vectors'])('opening the workbench rebuilds a lost %s', async (lost) => {
  const path = copyOfAlignedProject();
  rmSync(path(lost), { recursive: true });
  const { review, events } = startEngine(path('p.afara'), true);
  expect(await words(review, {})).toEqual([]);
  await expect.poll(() => events.at(-1)?.state, PATIENTLY).toBe('ended');
  expect(await words(review, {})).toHaveLength(298);
});

test('the workbench proposes nothing until lost word links are rebuilt', async () => {
  const path = copyOfAlignedProject();
  writeFileSync(path('verses.tsv'), 'The farm is big.\tOko náà tóbi.\nHe went to the farm.\tÓ lọ sí oko.\n');
  afaraJson('align', '--project', path('p.afara'), '--parallel', path('verses.tsv'));
  rmSync(path('p.cache/parallel-evidence'));
  const { review, events } = startEngine(path('p.afara'), true);
  expect(await words(review, {})).toEqual([]);
  await expect.poll(() => events.at(-1)?.state, PATIENTLY).toBe('ended');
  expect(await words(review, {})).toHaveLength(298);
});

test('a failed alignment gives no proposals, and still takes verdicts', async () => {
  const path = copyOfAlignedProject();
  const shuffled = Array.from({ length: 200 }, (_, n) => `s${100 + n} t${100 + ((n * 37 + 11) % 200)}\n`);
  writeFileSync(path('anchors.txt'), shuffled.join(''));
  const { stdout } = afara('align', '--project', path('p.afara'), '--method', 'procrustes', '--rounds', '0', '--json');
  expect(JSON.parse(stdout).health).toBe('failed');
  const { review } = startEngine(path('p.afara'));
  await review.record('a', [accept('farm', 'oko')], 'workbench');
  const statuses = (await rows(review, {})).flatMap(({ translations }) => translations.map(({ status }) => status));
  expect(new Set(statuses)).toEqual(new Set(['anchor', 'accepted']));
  expect(await review.lookUp('husband', 0, ['source'])).toEqual([]);
});

test('a name learnt from text has its capital when it is offered, accepted in bulk and exported', async () => {
  const [name, translation] = [sourceWord(3), targetWord(3)];
  const [Name, Translation] = [name, translation].map((word) => word[0].toUpperCase() + word.slice(1));
  const verses = asTsv(madeUpPairs(2000))
    .replace(new RegExp(String.raw`\b${name}\b`, 'g'), Name)
    .replace(new RegExp(String.raw`\b${translation}\b`, 'g'), Translation);
  const path = scratch({ 'verses.tsv': verses });
  afaraJson('align', '--project', path('p.afara'), '--parallel', path('verses.tsv'));
  const { review } = startEngine(path('p.afara'));
  const { word, translations } = await review.headword('source', name);
  expect([word, translations[0].word]).toEqual([Name, Translation]);
  const { id } = await review.openList({ side: 'source', order: 'queue', words: [name] });
  expect(await review.firstProposals(id, {})).toEqual([{ source: Name, target: Translation }]);
  afaraJson('export', path('p.afara'), path('all.tsv'), '--proposals');
  expect(readFileSync(path('all.tsv'), 'utf8')).toContain(`${Name}\t${Translation}\t`);
});

test('a hover shows a sentence that has the translation', async () => {
  const project = await projectWithoutVectors();
  const bible = scratch({ 'bible.tsv': 'The farm is big.\tIlẹ̀ náà tóbi.\nHe went to the farm.\tÓ lọ sí oko rẹ̀.\n' });
  project.settings.inputs.parallel = [bible('bible.tsv')];
  await project.save();
  const { review } = startEngine(project.file);
  await review.record('a', [accept('farm', 'oko')], 'workbench');
  expect(await review.examples({ source: 'farm' }, 5)).toHaveLength(2);
  const [{ example }] = await review.lookUp('farm', 0, ['source']);
  expect(example.target.text).toBe('Ó lọ sí oko rẹ̀.');
});

test('a stored project of format version 1 opens', async () => {
  const path = scratch();
  cpSync('test/fixtures/format-1', path(), { recursive: true });
  const { review } = startEngine(path('week.afara'));
  const all = await rows(review, { order: 'alphabetical' });
  expect(all.map((row) => [row.word, row.status, ...shown(row)])).toEqual([
    ['farm', 'disputed', 'oko disputed'],
    ['husband', 'checked', 'ọkọ accepted', 'ọkọ̀ rejected'],
    ['Lagos', 'checked', 'Èkó accepted'],
    ['of', 'defer'],
    ['school', 'checked', 'ilé ẹ̀kọ́ accepted'],
    ['teh', 'not-a-headword'],
    ['the', 'no-equivalent'],
    ['word', 'flag'],
  ]);
  expect(all[4].translations[0]).toMatchObject({ note: 'also ilé ìwé', partOfSpeech: 'noun' });
  expect((await review.progress('source')).estimates).toMatchObject([{ p1: 25, anchors: 300 }]);
  expect((await review.redo('first')).verdicts).toMatchObject([{ source: 'water' }]);
});
