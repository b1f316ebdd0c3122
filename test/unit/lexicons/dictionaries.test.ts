import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bareProject, wordsOf } from '../../support/exchange';
import { accept, reject } from '../../support/verdicts';

const form = (lang, text, name = 'form') => `<${name} lang="${lang}"><text>${text}</text></${name}>`;
const gloss = (text, lang = 'en') => form(lang, text, 'gloss');
const headword = (text) => `<lexical-unit>${form('yo-NG', text)}${form('yo-fonipa', '[ipa]')}</lexical-unit>`;
const LIFT = `\ufeff<?xml version="1.0" encoding="UTF-8"?>
<lift version="0.13" producer="SIL.FLEx">
<entry id="ile_1" guid="g1" dateModified="2019-06-14T05:33:13Z"><citation>${form('yo-NG', 'ilé')}</citation>
  <sense id="s1"><grammatical-info value="Noun"/>${gloss('house, home')}${gloss('maison', 'fr')}
    <subsense id="s1a">${gloss('house<span lang="en">hold</span>')}</subsense></sense></entry>
<entry id="oko_1" guid="g2" order="1" dateModified="2019-06-14T05:33:13Z">${headword('ọkọ̀')}<sense id="s2">${gloss('boat')}</sense></entry>
<entry id="oko_2" guid="g3" order="2">${headword('ọkọ̀')}<sense id="s3"><definition>${form('en', 'car')}</definition></sense></entry>
<entry id="omi_1" guid="g4">${headword('omi')}<sense id="s4">${gloss('eau', 'fr')}</sense></entry>
<entry id="gone" guid="g5" dateDeleted="2020-01-01T00:00:00Z"/>
</lift>`;

async function imported() {
  const project = await bareProject({ 'in.lift': LIFT });
  const summary = await project.import(project.path('in.lift'));
  const entry = async (guid) => {
    await project.export('out/p.lift');
    return readFileSync(project.path('out/p.lift'), 'utf8')
      .split('<entry ')
      .find((text) => text.includes(`guid="${guid}"`));
  };
  return { project, summary, entry };
}

describe('LIFT', () => {
  test('a Yoruba-headed file comes into an English–Yoruba project, with every entry accounted for', async () => {
    const { project, summary } = await imported();
    expect(wordsOf(await project.checked())).toEqual([
      ['boat', 'ọkọ̀'],
      ['car', 'ọkọ̀'],
      ['home', 'ilé'],
      ['house', 'ilé'],
      ['household', 'ilé'],
    ]);
    expect(summary).toMatchObject({ format: 'lift', entries: 5, pairs: 5, warnings: [] });
    expect(summary.unusable).toEqual([
      { line: 8, text: 'omi', reason: 'It has no translation.' },
      { line: 9, text: 'gone', reason: 'It is marked as deleted.' },
    ]);
    expect((await project.import(project.path('in.lift'))).added).toBe(0);
  });

  test('an imported entry goes back with its ids, date and shape', async () => {
    const { project, entry } = await imported();
    await project.record([accept('house', 'ilé')], 'Bola');
    const ile = await entry('g1');
    expect(ile).toContain('id="ile_1" guid="g1" dateModified="2019-06-14T05:33:13Z"');
    expect(ile).toContain(`<citation>${form('yo-NG', 'ilé')}</citation>`);
    expect(ile).toContain(`${gloss('house, home')}<subsense id="s1a">${gloss('household')}</subsense></sense>`);
    expect(await entry('g3')).toMatch(/order="2">[^]*<sense id="s3"><definition>/);
    expect(await entry('g5')).toBeUndefined();
  });

  test('a real edit changes the date, and stays in the imported entry', async () => {
    const { project, entry } = await imported();
    await project.record([reject('home', 'ilé'), accept('vessel', 'ọkọ̀'), accept('water', 'omi')]);
    expect(await entry('g1')).toContain(gloss('house'));
    expect(await entry('g1')).not.toContain('2019-06-14');
    expect(await entry('g2')).toContain(gloss('vessel'));
    expect(await entry('g2')).toMatch(/dateModified="(?!2019)[\d-]{10}T[\d:]{8}Z"/);
    expect(await entry('g4')).toContain(gloss('water'));
  });

  test('colleagues who never merged give a word the same ids, and a second export the same bytes', async () => {
    const exported = async (project) => readFileSync((await project.export('out/p.lift')).files[0], 'utf8');
    const [ade, bola] = [await bareProject(), await bareProject({}, { source: 'yo', target: 'en' })];
    await ade.record([accept('word', 'ọ̀rọ̀')]);
    await bola.record([accept('Ọ̀rọ̀'.normalize('NFD'), 'word')], 'Bola');
    const ids = (text) => text.match(/ (id|guid)="[^"]*"/g);
    const first = await exported(ade);
    expect(ids(first)).toHaveLength(3);
    expect(ids(await exported(bola))).toEqual(ids(first));
    expect(await exported(ade)).toBe(first);
    expect((await ade.import(ade.path('out/p.lift'))).added).toBe(0);
  });

  test('a headword respelled in FLEx does not make one id stand twice', async () => {
    const project = await bareProject({ 'a.lift': LIFT, 'b.lift': LIFT.replace('>ilé<', '>ilẹ́<') });
    for (const name of ['a.lift', 'b.lift']) await project.import(project.path(name));
    const ids = readFileSync((await project.export('out/p.lift')).files[0], 'utf8').match(/ (id|guid)="[^"]*"/g);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test('a file with no gloss in the other language, or cut short, is refused', async () => {
    const project = await bareProject(
      { 'in.lift': LIFT, 'cut.lift': LIFT.slice(0, 500) },
      { source: 'yo', target: 'es' },
    );
    await expect(project.import(project.path('in.lift'))).rejects.toThrow('glosses in en, fr, but none in Spanish');
    await expect(project.import(project.path('cut.lift'))).rejects.toThrow(/line \d+: This is not well-formed XML/);
  });
});

describe('SFM', () => {
  const SFM = String.raw`\_sh v3.0  400  MDF 4.0

\lx ilé
\ps n
\sn 1
\ge house; dwelling_place
\gn maison

\xv Ilé mi
\xe My
house
\sn 2
\re family
\se ilé ìwé
\ge school

\lx lọ
\re *
\de go, leave

\lx ná
\ge
`;

  test('glosses come from \\ge, \\re or else \\de', async () => {
    const project = await bareProject({ 'in.db': SFM });
    const summary = await project.import(project.path('in.db'));
    expect(summary).toMatchObject({ format: 'sfm', entries: 3, unusable: [{ line: 21, text: 'ná' }] });
    expect(await project.checked()).toMatchObject([
      { source: 'dwelling place', target: 'ilé' },
      { source: 'family', target: 'ilé', partOfSpeech: 'n', example: undefined },
      { source: 'go', target: 'lọ' },
      { source: 'house', target: 'ilé', example: { source: 'My house', target: 'Ilé mi' } },
      { source: 'leave', target: 'lọ' },
      { source: 'school', target: 'ilé ìwé' },
    ]);
  });

  test('a project without English takes the national glosses', async () => {
    const project = await bareProject({ 'in.db': SFM }, { source: 'yo', target: 'fr' });
    await project.import(project.path('in.db'));
    expect(wordsOf(await project.checked())).toEqual([['ilé', 'maison']]);
  });
});
