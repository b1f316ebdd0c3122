import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';

const NAME = 'english-yoruba';
let sample;
let demo;
beforeAll(() => {
  sample = scratch();
  demo = afaraJson('demo', sample());
});

function copyOfSample() {
  const path = scratch();
  cpSync(sample(), path(), { recursive: true });
  return { path, project: path(`${NAME}.afara`) };
}
const translate = (project, ...words) =>
  afaraJson('translate', project, ...words).results.map((result) => result.translations);

test('the sample aligns, estimates its accuracy, and gives reasons for its proposals', () => {
  expect(demo).toMatchObject({ anchors: { used: 612, skipped: 0 }, warnings: [] });
  expect(demo.health).not.toBe('failed');
  expect(demo.estimate.interval[0]).toBeGreaterThan(30);
  const [plural, misspelled, nonsense] = translate(demo.project, 'cities', 'jerusalemm', 'zzqqxx');
  expect(plural[0]).toMatchObject({ word: 'ìlú', status: 'proposed' });
  expect(plural[0].reasons.length).toBeGreaterThan(0);
  expect(misspelled[0].word).toBe('jerusalẹmu');
  expect(misspelled[0].confidence).toBeLessThanOrEqual(0.5);
  expect(nonsense).toEqual([]);
});

test('gives as many candidates as are asked for, by every retrieval', () => {
  for (const retrieval of ['best', 'csls', 'nn']) {
    const [list] = translate(demo.project, 'houses', '--top', '60', '--retrieval', retrieval);
    expect(new Set(list.map(({ word }) => word)).size).toBe(60);
  }
});

test('the same verdicts give the same dictionary, whatever their order and whatever was cached', () => {
  const verdicts = [
    ['accept', 'kings', 'ọba'],
    ['reject', 'cities', 'ìlú'],
    ['accept', 'river', 'odò'],
  ];
  const [stepwise, atOnce] = [copyOfSample(), copyOfSample()];
  verdicts.forEach(([ruling, ...pair], at) => {
    afaraJson(ruling, stepwise.project, ...pair);
    if (at === 0) expect(afaraJson('refine', stepwise.project).changes.compared).toBeGreaterThan(1000);
  });
  for (const [ruling, ...pair] of verdicts.toReversed()) afaraJson(ruling, atOnce.project, ...pair);
  rmSync(atOnce.path(`${NAME}.cache`), { recursive: true });

  const words = ['cities', 'kings', 'mountains', 'wept'];
  const dictionary = translate(stepwise.project, ...words);
  expect(translate(atOnce.project, ...words)).toEqual(dictionary);
  expect(dictionary[0].map(({ word }) => word)).not.toContain('ìlú');
  expect(dictionary[1][0]).toMatchObject({ word: 'ọba', status: 'accepted' });
});

test("rejecting a test word's wrong answer does not raise its score", () => {
  const { path, project } = copyOfSample();
  const [[first, second]] = translate(project, 'mountains', '--retrieval', 'nn');
  writeFileSync(path('test.txt'), `mountains ${second.word}\n`);
  afaraJson('reject', project, 'mountains', first.word);
  const scores = afaraJson('evaluate', project, '--test', path('test.txt'), '--retrieval', 'nn');
  expect(scores).toMatchObject({ words: 1, p1: 0 });
});

test('an accepted pair that is wrong is listed for a second look', () => {
  const { project } = copyOfSample();
  afaraJson('accept', project, 'mountains', 'òkè');
  afaraJson('accept', project, 'camels', 'àdúrà');
  expect(afaraJson('refine', project).misfits).toMatchObject([{ source: 'camels', target: 'àdúrà' }]);
});

test('a damaged cache is rebuilt, and a project works when its inputs are gone', () => {
  const { path, project } = copyOfSample();
  const before = translate(project, 'houses');
  for (const name of ['model', 'base', 'ranker-source']) writeFileSync(path(`${NAME}.cache/${name}`), 'damaged');
  for (const name of ['en.vec.gz', 'yo.vec.gz', 'anchors.tsv']) rmSync(path(name));
  expect(translate(project, 'houses')).toEqual(before);
});

test('aligning again changes only what is named, and bad input changes nothing', () => {
  const { path, project } = copyOfSample();
  const saved = readFileSync(project, 'utf8');
  writeFileSync(path('french.txt'), 'cheese fromage\nbread pain\n');
  const refused = afara('align', '--project', project, '--anchors', path('french.txt'));
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(/french\.txt, line 1: No pair of this list is in the vocabularies/);
  expect(readFileSync(project, 'utf8')).toBe(saved);

  afaraJson('align', '--project', project, '--method', 'procrustes', '--rounds', '0');
  const { options, ...rest } = JSON.parse(saved);
  expect(JSON.parse(readFileSync(project, 'utf8'))).toEqual({
    ...rest,
    options: { ...options, method: 'procrustes', rounds: 0 },
  });
});

test('a refused first alignment leaves no project', () => {
  const path = scratch();
  expect(afara('align', sample('en.vec.gz'), path('missing.vec'), '--project', path('p.afara')).status).toBe(1);
  expect(existsSync(path('p.afara'))).toBe(false);
});

test('a project of a newer format is refused and left untouched', () => {
  const content = '{ "formatVersion": 2 }';
  const path = scratch({ 'new.afara': content });
  const { status, stderr } = afara('align', sample('en.vec.gz'), sample('yo.vec.gz'), '--project', path('new.afara'));
  expect([status, readFileSync(path('new.afara'), 'utf8'), readdirSync(path())]).toEqual([1, content, ['new.afara']]);
  expect(stderr).toContain('Update Afara');
});

test.each([
  'align only.vec --project p.afara',
  'align a.vec b.vec',
  'align a.vec b.vec --project p.afara --rounds many',
  'align a.vec b.vec --project p.afara --target-lang yo_NG!',
  'unknown',
])('wrong usage exits with 2: %s', (line) => expect(afara(...line.split(' ')).status).toBe(2));
