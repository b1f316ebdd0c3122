import axe from 'axe-core';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Locator } from 'playwright-core';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { afara, afaraJson } from '../../support/cli';
import { MIRRORED_LANGUAGES, numbers, vectorFile } from '../../support/mirrored-languages';
import type { VsCode } from '../rig/vscode';
import { compareWithCosine } from './comparison';
import { ANCHORS, sampleWorkspace } from './sample-workspace';
import { withVsCode } from './with-vscode';
import { acceptQueue, alignSample, recordsIn, WorkbenchPage } from './workbench-page';

const HOSTILE = ['<img src=x onerror="document.title=1">', '[a](command:workbench.action.quit)'];
const SECOND_LOOKS = 3;
const VIEWS = ['review', 'progress', 'disagreements', 'hubness', 'map', 'evaluation'];

/** The sample's Yoruba in Arabic letters, one for one: real vectors in a right-to-left script. */
const ARABIC = Array.from('ابتدثفغحيجكلمنوپقرسطعڤؤخىز');
const inArabic = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[a-z]/g, (letter) => ARABIC[letter.charCodeAt(0) - 'a'.charCodeAt(0)])
    .replace(/\p{M}/gu, (mark) => ({ '\u0300': '\u064e', '\u0301': '\u064f' })[mark] ?? '\u0650');
const rowsOf = (rows: string[][]) => rows.map((row) => `${row.join('\t')}\n`).join('');

const path = sampleWorkspace({
  ...MIRRORED_LANGUAGES,
  'unrelated.vec': vectorFile('t', { noise: 1000 }),
  'ar.vec': gunzipSync(readFileSync('media/sample/yo.vec.gz'))
    .toString()
    .replace(/^[^ \n]+/gm, inArabic),
  'ar-anchors.tsv': rowsOf(ANCHORS.map(([english, yoruba]) => [english, inArabic(yoruba)])),
  'ar-verses.tsv': rowsOf([['The king built a house.', inArabic('ọba náà kọ́ ilé kan.')]]),
  'verses.tsv': rowsOf([[`The king built a house. ${HOSTILE[0]}`, `Ọba náà kọ́ ilé kan. ${HOSTILE[1]}`]]),
  'ratings.tsv': rowsOf(
    ANCHORS.slice(0, 40).map(([english], at) =>
      at % 2 ? [english, ANCHORS[at][1], '9'] : [english, ANCHORS[at + 100][1], '1'],
    ),
  ),
  'sentences.tsv': rowsOf(
    numbers(0, 30).map((at) =>
      [0, 1].map((side) =>
        ANCHORS.slice(5 * at, 5 * at + 5)
          .map((pair) => pair[side])
          .join(' '),
      ),
    ),
  ),
  'answers.tsv':
    'dog\tajá\nmorning\tòwúrọ̀\ngoat\tewúrẹ́\nfarm\toko\nhorse\tẹṣin\njourney\tìrìnàjò\nglory\tògo\nsponge\tajá\n',
});
let vscode: VsCode;
let page: WorkbenchPage;

function copyProject(from: string, to: string, parts = ['afara', 'cache']) {
  for (const part of parts) cpSync(path(`${from}.${part}`), path(`${to}.${part}`), { recursive: true });
}

function judge(project: string, reviewer: string, ...verdicts: [string, string, string][]) {
  for (const [ruling, ...pair] of verdicts)
    afaraJson(ruling, path(`${project}.afara`), ...pair, '--reviewer', reviewer);
}

function copyLogs(from: string, to: string, prefix = '') {
  mkdirSync(path(`${to}.verdicts`), { recursive: true });
  for (const log of readdirSync(path(`${from}.verdicts`)))
    cpSync(path(`${from}.verdicts/${log}`), path(`${to}.verdicts/${prefix}${log}`));
}

/** A fault counts if it lasts: a page that is being resized or recoloured has some for a moment. */
async function faultsOnScreen(name: string) {
  let faults = await faultsNow(name);
  for (let look = 0; look < SECOND_LOOKS && faults.length > 0; look++) faults = await faultsNow(name);
  return faults;
}

/** Serious findings of the accessibility check, and whatever sticks out sideways. */
async function faultsNow(name: string) {
  await vscode.screenshotOf({ name });
  await page.frame.evaluate(axe.source);
  const { violations }: axe.AxeResults = await page.frame.evaluate(`axe.run({ resultTypes: ['violations'] })`);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const tooWide = await page.frame
    .locator('.top-bar, .banners, .view, .list-controls, .headwords, .reading, .verdict-bar, .status-line')
    .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className));
  return [
    ...serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].target} ${nodes[0].failureSummary}`),
    ...tooWide.map((part) => `${name}: ${part} is too wide`),
  ];
}

/** The place of a point on the map, found by the change in the pointer. */
function pointOn(canvas: Locator) {
  return canvas.evaluate(async (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    for (let step = 0; ; step++) {
      const [x, y] = [(step * 37) % width, height / 3 + ((step * 11) % (height / 2))];
      element.dispatchEvent(new MouseEvent('mousemove', { clientX: left + x, clientY: top + y }));
      await new Promise(requestAnimationFrame);
      if (element.style.cursor === 'pointer') return { x, y };
    }
  });
}

beforeAll(() => {
  alignSample(path, 'p', '--parallel', path('verses.tsv'));
  for (const copy of ['bisi', 'chidi', 'one', 'other']) copyProject('p', copy);
  judge('bisi', 'Bisi', ['accept', 'dog', 'ajá'], ['accept', 'farm', 'oko'], ['reject', 'goat', 'ewúrẹ́']);
  judge('chidi', 'Chidi', ['accept', 'dog', 'ajá'], ['reject', 'farm', 'oko'], ['accept', 'goat', 'ewúrẹ́']);
  judge('chidi', 'Chidi', ['accept', 'horse', 'ẹṣin']);
});
withVsCode(
  path(),
  { settings: { 'afara.reviewer': 'Ada', 'afara.autoRefine': false } },
  (started) => (vscode = started),
);

describe('colleagues', () => {
  async function merged(project: string, order: string[]) {
    page = await WorkbenchPage.open(vscode, project);
    for (const colleague of order) copyLogs(colleague, project);
    await page.shows('#tab-disagreements', /2$/);
    for (const colleague of order) copyLogs(colleague, project, 'copy of ');
    await page.click('Show filters');
    await page.select('Status', 'Checked');
    await page.shows('.tally', /^2 headwords/);
    const checked = await page.texts('.row');
    await page.view('disagreements');
    return { checked, disagreements: await page.texts('.position') };
  }

  it('shows the same dictionary and disagreements for logs copied in either order, and twice', async () => {
    const one = await merged('one', ['bisi', 'chidi']);
    expect(one.checked.toSorted()).toEqual(['dogajáChecked', 'horseẹṣinChecked']);
    expect(one.disagreements).toHaveLength(4);
    expect(await merged('other', ['chidi', 'bisi'])).toEqual(one);
  });

  it('settles a disagreement for everyone', async () => {
    page = await WorkbenchPage.at(vscode, 'other');
    await page.view('disagreements');
    await page.frame
      .locator('.position', { hasText: /farm.*Accepted.*Bisi/ })
      .getByRole('button', { name: 'Keep This' })
      .click();
    await page.shows('.section h2', '1 disagreement');
    expect(afaraJson('translate', path('other.afara'), 'farm').results[0].translations[0]).toMatchObject({
      word: 'oko',
      status: 'accepted',
    });
  });
});

describe('a project with verdicts', () => {
  beforeAll(() => {
    copyLogs('bisi', 'p');
    copyLogs('chidi', 'p');
    acceptQueue(path, 'p', 40);
    judge('p', 'Ada', ['accept', 'sword', 'ìyá']);
    afaraJson('refine', path('p.afara'));
  });
  beforeEach(async () => {
    page = await WorkbenchPage.at(vscode, 'p');
  });

  it('shows markup in entries, notes and examples as text', async () => {
    await page.read('house');
    for (const hostile of HOSTILE) await page.shows('.example', hostile);
    for (const hostile of HOSTILE) {
      for (const field of ['t', 'n']) {
        await page.press(field);
        await page.type(hostile);
        await page.press('Shift+Enter');
      }
      await page.shows('.candidate.accepted', hostile);
      await page.shows('#row-0', hostile);
      await page.shows('.announcement', hostile);
    }
    await page.click(/English.*Yoruba/);
    await page.search('<img');
    await page.reads(HOSTILE[0]);
    expect(await page.frame.locator('#root :is(img, a)').count()).toBe(0);
    await page.click(/Yoruba.*English/);
    await page.click('Show all');
  });

  it('leads from progress to the frequent words that are missing', async () => {
    await page.click('Show filters');
    await page.select('Status', 'Checked');
    await page.shows('.tally', /^4\d headwords/);
    const checked = parseInt(await page.text('.tally'));
    await page.click('Hide filters');
    await page.view('progress');
    await page.frame.getByRole('img', { name: /^Estimated accuracy/ }).waitFor();
    await page.shows('.figures', new RegExp(`Headwords checked${checked}of`));
    const missing = await page.texts('.section > .word-links .word');
    await page.click('Review These');
    await page.shows('.tally', `${missing.length} headwords`);
    expect(missing).toContain(await page.headword());
  });

  it('leads from the pairs that fit worst to a slip', async () => {
    await page.view('progress');
    await page.frame.getByRole('table', { name: 'fit worst' }).getByRole('button', { name: 'sword' }).click();
    await page.reads('sword');
    await page.shows('.candidate.accepted', 'ìyá');
  });

  it('leads from a hub to the headwords that it attracts, and saves the plot', async () => {
    await page.view('hubness');
    await page.click('Save as an image');
    await vscode.answerDialog(path('hubs.png'));
    await expect.poll(() => existsSync(path('hubs.png')) && readFileSync(path('hubs.png'), 'latin1')).toMatch(/^.PNG/);

    const [hub, attracted] = await page.texts('tbody tr .word');
    await page.frame.locator('tbody .numeric button').first().click();
    await page.shows('.tally', `attracted by “${hub}”`);
    await page.search(attracted);
    await page.reads(attracted);
    await page.click('Show all');
  });

  it('finds a word on the map whatever its marks, and leads from a point to its entry', async () => {
    await page.view('map');
    await page.frame.getByRole('textbox', { name: 'Find a word on the map' }).fill('oba');
    await page.click(/^ọba$/);
    await page.shows('.section h2', 'Around “ọba”');
    const canvas = page.frame.locator('.map canvas');
    await canvas.waitFor();
    await vscode.screenshotOf({ name: 'neighbourhood' });
    await canvas.click({ position: await pointOn(canvas) });
    await page.shows('.headword-pane', 'Back to the list');
    await page.click('Back to the list');
    await page.view('map');
    await page.click('Whole Map');
  });

  it('zooms the map, and moves it by a drag that opens no entry', async () => {
    await page.view('map');
    const canvas = page.frame.locator('.map canvas');
    const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
    const { mouse } = vscode.page;
    async function redraws(act: () => Promise<void>) {
      await mouse.move(0, 0);
      const before = await picture();
      await act();
      await mouse.move(0, 0);
      await expect.poll(async () => (await picture()) !== before).toBe(true);
    }
    const whole = await picture();
    await redraws(async () => {
      await canvas.hover();
      await mouse.wheel(0, -120);
    });
    await redraws(async () => {
      await canvas.hover({ position: await pointOn(canvas) });
      await mouse.down();
      await canvas.hover({ position: { x: 200, y: 200 } });
      await canvas.hover({ position: { x: 100, y: 100 } });
      await mouse.up();
    });
    await page.click('Show everything');
    await expect.poll(async () => (await picture()) === whole).toBe(true);
  });

  it('shows an evaluation, and leads from an error to its headword', async () => {
    await page.view('evaluation');
    await page.click('Evaluate');
    await vscode.choose(
      ['Measure', 'Word translation'],
      ['Test set', 'answers.tsv'],
      ['Direction', 'English →'],
      ['Ranking', 'Learned'],
    );
    const { p1, words, leaked } = afaraJson('evaluate', path('p.afara'), '--test', path('answers.tsv'));
    await page.shows('.section', new RegExp(`${p1.toFixed(1)}%.*${words} headwords scored.*${leaked} left out`));
    const [missed] = await page.texts('table[aria-label=Errors] .word');
    await page.click(new RegExp(`^${missed}$`));
    await page.reads(missed);
  });

  it('shows word similarity and sentence retrieval', async () => {
    await page.view('evaluation');
    await page.click('Evaluate');
    await vscode.choose(['Measure', 'Word similarity'], ['Test set', 'answers.tsv']);
    await vscode.notification(/(?<!\/)answers\.tsv: No line/).waitFor();
    await vscode.command('Notifications: Clear All Notifications');
    await page.click('Evaluate');
    await vscode.choose(['Measure', 'Word similarity'], ['Test set', 'ratings.tsv']);
    const { pearson } = afaraJson('evaluate', path('p.afara'), '--similarity', path('ratings.tsv'));
    await page.shows('.figures', new RegExp(`Pearson${pearson.toFixed(2)}.*Pairs scored40`));

    await page.click('Evaluate');
    await vscode.choose(
      ['Measure', 'Sentence retrieval'],
      ['Parallel text', 'sentences.tsv'],
      ['Direction', 'English →'],
      ['Ranking', 'found by CSLS'],
    );
    const { p1, bleu } = afaraJson('evaluate', path('p.afara'), '--sentences', path('sentences.tsv'));
    await page.shows('.section', new RegExp(`${p1.toFixed(1)}%.*30 sentences scored.*${bleu.toFixed(1)}BLEU`));
  });

  it.each(['dark', 'light', 'high-contrast'] as const)('is accessible and fits, in the %s theme', async (theme) => {
    await vscode.theme(theme);
    await page.view('review');
    await page.read('house');
    await page.frame.locator('.neighbours').waitFor();
    const faults: string[] = [];
    for (const width of ['full', 'half']) {
      for (const view of VIEWS) {
        await page.view(view);
        faults.push(...(await faultsOnScreen(`${view} ${theme} ${width}`)));
      }
      await page.view('review');
      await page.click('Show filters');
      await page.press('?', ...'toko');
      await page.frame.locator('.completions [role=option]').first().waitFor();
      faults.push(...(await faultsOnScreen(`controls ${theme} ${width}`)));
      await page.press('Escape', 'Escape');
      await page.click('Hide filters');
      await vscode.command(width === 'full' ? 'View: New Editor Group to the Right' : 'View: Join All Editor Groups');
    }
    expect(faults).toEqual([]);
  });
});

describe('other projects', () => {
  beforeAll(() => vscode.theme('dark'));

  it('shows a comparison of conditions in a half-width column', async () => {
    const inputs = [path('source.vec'), path('target.vec'), '--anchors', path('anchors.txt')];
    afaraJson('align', ...inputs, '--project', path('small.afara'), '--source-lang', 'en', '--target-lang', 'yo');
    page = await WorkbenchPage.open(vscode, 'small');
    await page.view('evaluation');
    await page.click('Compare Conditions');
    await compareWithCosine(vscode, 'test.txt');
    await page.shows('table[aria-label=Differences]', 'may be chance');
    expect(await page.texts('table[aria-label=Conditions] .score')).toHaveLength(2);
    await vscode.command('View: New Editor Group to the Right');
    expect(await faultsOnScreen('comparison')).toEqual([]);
  });

  it('marks the language and direction of a right-to-left script', async () => {
    const inputs = [path('en.vec.gz'), path('ar.vec'), '--anchors', path('ar-anchors.tsv')];
    const options = ['--parallel', path('ar-verses.tsv'), '--source-lang', 'en', '--target-lang', 'ar'];
    afaraJson('align', ...inputs, '--project', path('arabic.afara'), ...options, '--threads', '1');
    page = await WorkbenchPage.open(vscode, 'arabic');
    await page.read('house');
    await page.frame.locator('.example').waitFor();
    expect(await page.texts('.candidate .word[lang=ar][dir=rtl]')).toEqual(await page.candidates());
    expect(await page.texts('.example [dir=rtl] mark')).toEqual([inArabic('ilé')]);
    const faults = await faultsOnScreen('right-to-left full');
    await page.click(/English.*Arabic/);
    await page.click('Show all');
    await vscode.command('View: New Editor Group to the Right');
    await page.frame.locator('#headword [dir=rtl]').waitFor();
    await page.click('Accept, stay');
    await page.shows('.announcement', 'Saved');
    expect([...faults, ...(await faultsOnScreen('right-to-left half'))]).toEqual([]);
  });

  it('never presents a failed alignment as a dictionary, and takes typed translations', async () => {
    const inputs = [path('source.vec'), path('unrelated.vec'), '--anchors', path('anchors.txt')];
    expect(afara('align', ...inputs, '--project', path('failed.afara'), '--threads', '1').status).toBe(1);
    page = await WorkbenchPage.open(vscode, 'failed');
    await page.shows('.banner.error', 'The alignment failed');
    await page.search('s300');
    await page.reads('s300');
    await page.shows('.judging', 'There are no proposals');
    await page.press('Enter', ...'tt300', 'Enter');
    await page.shows('#row-0', 't300');
    expect(recordsIn(path('failed.verdicts'))).toMatchObject([{ verdict: { source: 's300', target: 't300' } }]);
    expect(await faultsOnScreen('failed')).toEqual([]);
    await page.view('map');
    await page.shows('#view', 'needs a working alignment');
  });

  it('plots the criterion while a project is aligned, and goes on after a cancel', async () => {
    const project = JSON.parse(readFileSync(path('failed.afara'), 'utf8'));
    const options = { ...project.options, method: 'adversarial' };
    writeFileSync(path('slow.afara'), JSON.stringify({ ...project, options }));
    copyProject('failed', 'slow', ['cache']);
    page = await WorkbenchPage.open(vscode, 'slow');
    await page.click('Align Again');
    await vscode.choose(['slow', 'Align now']);
    await page.frame.getByRole('img', { name: /criterion of each attempt/ }).waitFor();
    await vscode.screenshotOf({ name: 'aligning' });
    await page.click('Cancel');
    await page.shows('.tally', /headwords/);
  });

  it('reviews without the vectors, and reports a damaged log', async () => {
    copyProject('bisi', 'bare', ['afara', 'verdicts']);
    rmSync(path('yo.vec.gz'));
    appendFileSync(path(`bare.verdicts/${readdirSync(path('bare.verdicts'))[0]}`), 'not a record\n');
    page = await WorkbenchPage.open(vscode, 'bare');
    await page.shows('.banners', /no alignment on this computer.*line 2/s);
    await page.shows('.tally', /^3 headwords/);
    await page.search('snail');
    await page.click(/Start an Entry/);
    await page.reads('snail');
    await page.press('t');
    await page.type('ìgbín');
    await page.press('Shift+Enter');
    await page.shows('#row-0', 'snailìgbín');
    expect(await faultsOnScreen('no vectors')).toEqual([]);
  });
});
