import fc from 'fast-check';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { beforeEach, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import manifest from '../../../package.json';
import { readTable } from '../../../src/formats/table/table';
import { afaraJson } from '../../support/cli';
import type { VsCode } from '../rig/vscode';
import { compareWithCosine } from './comparison';
import { ANCHORS, logsIn, sampleWorkspace } from './sample-workspace';
import { withVsCode } from './with-vscode';
import { recordsIn } from './workbench-page';

const lines = (rows: string[]) => rows.join('\n') + '\n';
const sentences = fc
  .sample(fc.array(fc.constantFrom(...ANCHORS.slice(0, 300)), { minLength: 6, maxLength: 10 }), {
    numRuns: 1500,
    unbiased: true,
  })
  .map((pairs) => [0, 1].map((side) => `${pairs.map((pair) => pair[side]).join(' ')}.`));

const path = sampleWorkspace({
  'english/story.txt': lines(sentences.map(([english]) => english)),
  'yoruba/itan.txt': lines([...sentences.map(([, yoruba]) => yoruba), 'ọ ̀rọ̀ àti oba']),
  'verses.tsv': lines(sentences.map((pair) => pair.join('\t'))),
  'answers.tsv': lines(['dog\tajá', 'morning\tòwúrọ̀', 'goat\tewúrẹ́', 'farm\toko', 'horse\tẹṣin', 'journey\tìrìnàjò']),
  'field-notes.csv': lines(['No.,Yoruba,English', '1,ajá,dog', '2,ọkọ̀ òfuurufú,aeroplane', '3,,snail']),
  'missing-words.vec': '<!doctype html><title>Not found</title>',
  'reading.txt': 'The king drank water\n\ntelescope\n',
});
const PROJECT = 'afara-sample/english-yoruba';
const ran = new Set<string>();
let vscode: VsCode;

async function run(title: string) {
  ran.add(title);
  await vscode.command(`Afara: ${title}`);
}

async function saveAs(title: string, name: string) {
  await vscode.asked(title);
  await vscode.answerDialog(path(name));
}

const pageShowing = (text: string) => vscode.webview(`body:has-text(${JSON.stringify(text)})`);
const highlighted = () => vscode.page.locator('.quick-input-list .focused .label-name').first().innerText();
const verdicts = () => logsIn(path(`${PROJECT}.verdicts`));

async function followLine(report: Frame, line: number, file: string) {
  await report
    .getByRole('link', { name: line.toLocaleString('en'), exact: true })
    .first()
    .click();
  await vscode.page.locator('.tab.active', { hasText: file }).waitFor();
  await vscode.page.locator('.statusbar-item', { hasText: `Ln ${line},` }).waitFor();
}

withVsCode(path(), { settings: { 'afara.autoRefine': false } }, (started) => (vscode = started));
beforeEach(async () => {
  await vscode.command('Notifications: Clear All Notifications');
  await vscode.command('View: Close All Editors');
  // Else a test could find the page of the one before.
  await expect.poll(() => vscode.page.locator('iframe.webview').count()).toBe(0);
});

it('offers a start when there is no project', async () => {
  await run('Refine');
  await vscode.notification('holds none yet').getByRole('button', { name: 'Align Embeddings' }).waitFor();
});

it('names a bad input, and keeps the other answers', async () => {
  await run('Align Embeddings');
  await vscode.choose(['Source words', 'en.vec.gz'], ['Source language', 'English'], ['Target words', 'Browse…']);
  await vscode.answerDialog(path('missing-words.vec'));
  await vscode.choose(
    ['Target language', 'Not sure'],
    ['Anchors', 'anchors.tsv'],
    ['Parallel text', 'No parallel text'],
  );
  await vscode.choose(['Method', /Automatic.*roughly \d+ seconds/]);
  await vscode.asked('Project name');
  await vscode.answer('broken');
  await vscode.notification('missing-words.vec').getByRole('button', { name: 'Change the Inputs' }).click();
  await vscode.asked('broken');
  expect(await vscode.page.locator('.quick-input-list').innerText()).toMatch(/Anchors\s*anchors\.tsv/);
  expect(existsSync(path('broken.afara'))).toBe(false);
});

it('does not offer the chosen text again as anchors', async () => {
  await run('Align Embeddings');
  await vscode.choose(['Source words', /^\s*english$/], ['Source language', 'English']);
  await vscode.choose(['Target words', 'itan.txt'], ['Target language', 'Yoruba']);
  await vscode.asked('Anchors');
  const offered = () => vscode.page.locator('.quick-input-list').innerText();
  await expect.poll(offered).toContain('field-notes.csv');
  expect(await offered()).not.toMatch(/story\.txt|itan\.txt/);
});

it('tries the sample', async () => {
  await run('Try the English–Yoruba Sample');
  await vscode
    .notification(/The sample is ready.*too high/)
    .getByRole('button', { name: 'Open a Text' })
    .click();
  await vscode.hover('king', 'ọba');
});

it('opens the workbench', async () => {
  await run('Open Workbench');
  await vscode.webview('main.workbench');
});

it('adds the word at the cursor, and asks for a name once', async () => {
  await vscode.openFile('reading.txt');
  await vscode.clickWord('telescope');
  await run('Add to Lexicon');
  await vscode.choose(['Direction', 'English → Yoruba']);
  await vscode.asked('telescope');
  await vscode.quickInput.fill('awò');
  await vscode.pick(/awò.*as typed/);
  await vscode.asked('Your name');
  await vscode.answer('Adé');
  await expect.poll(verdicts).toMatch(/Adé.*telescope.*awò/);
});

it('translates a selection', async () => {
  await vscode.openFile('reading.txt');
  await vscode.clickWord('drank', 3);
  await run('Translate Selection Word by Word');
  await vscode.asked('Direction');
  await vscode.quickInput.press('Enter');
  expect(await (await pageShowing('Status')).locator('table').innerText()).toMatch(/king\s+ọba/);
});

it('translates a file', async () => {
  await run('Translate File Word by Word');
  await vscode.choose(['Text', 'reading.txt'], ['Direction', 'English →']);
  await saveAs('Save the Parallel Text', 'glossed.tsv');
  await vscode.notification('glossed.tsv holds').waitFor();
  expect(readFileSync(path('glossed.tsv'), 'utf8')).toContain('telescope\tawò');
});

it('glosses inline', async () => {
  await vscode.openFile('reading.txt');
  await run('Toggle Inline Glosses');
  await vscode.page.locator('.view-line', { hasText: /telescope\s*awò/ }).waitFor();
});

it('previews a word list, and reports its unusable rows', async () => {
  await run('Import Word List');
  await vscode.choose(['File', 'field-notes.csv'], ['Preview', /Change the columns.*dog → ajá/s]);
  await vscode.choose(['English column', 'English'], ['Yoruba column', 'Yoruba'], ['Preview', 'Import 2 pairs']);
  const report = await pageShowing('Import of field-notes.csv');
  expect(await report.locator('body').innerText()).toMatch(/give no pair.*snail.*cannot be anchors.*aeroplane/s);
  expect(verdicts()).toContain('aeroplane');
  await followLine(report, 4, 'field-notes.csv');
});

it("imports a colleague's log, then their whole folder", async () => {
  const theirs = sampleWorkspace({ 'theirs.afara': readFileSync(path(`${PROJECT}.afara`), 'utf8') });
  afaraJson('accept', theirs('theirs.afara'), 'goat', 'ewúrẹ́', '--reviewer', 'Bọ́lá');
  await run('Import Verdicts');
  await vscode.choose(['Colleague', 'single logs']);
  await vscode.answerDialog(theirs(`theirs.verdicts/${readdirSync(theirs('theirs.verdicts'))[0]}`));
  await vscode.notification('1 new verdict').waitFor();
  expect(verdicts()).toMatch(/Bọ́lá.*goat/);

  for (const wrong of ['ajá', 'omi']) afaraJson('reject', theirs('theirs.afara'), 'goat', wrong, '--reviewer', 'Bọ́lá');
  await run('Import Verdicts');
  await vscode.choose(['Colleague', 'verdict folder']);
  await vscode.answerDialog(theirs('theirs.verdicts'));
  await vscode.notification('theirs.verdicts: 2 new verdicts, 1 known already').waitFor();
});

it('refines', async () => {
  await run('Refine');
  await vscode.page.locator('.statusbar', { hasText: 'is up to date' }).waitFor();
});

it('evaluates', async () => {
  await run('Evaluate');
  await vscode.choose(
    ['Measure', 'Word translation'],
    ['Test set', 'answers.tsv'],
    ['Direction', 'English →'],
    ['Ranking', 'Learned'],
  );
  await pageShowing('Word translation: answers.tsv');
});

it('compares conditions', async () => {
  await run('Compare Conditions');
  await compareWithCosine(vscode, 'answers.tsv');
  await pageShowing('Conditions compared on answers.tsv');
});

it('says what an export leaves out, then writes LIFT to a folder of its own', async () => {
  await run('Export Dictionary');
  await vscode.choose(['Format', 'LIFT']);
  await vscode.asked('Direction');
  await expect.poll(highlighted).toBe('Yoruba → English');
  await vscode.choose(['Direction', 'Yoruba →'], ['Contents', 'Checked entries only']);
  await vscode.asked('Summary');
  expect(await vscode.page.locator('.quick-input-list').innerText()).toMatch(/4 checked entries.*anchor/s);
  await vscode.pick('4 checked entries');
  await vscode.answerDialog(path('week.lift'));
  await vscode.notification('Wrote').waitFor();
  expect(readFileSync(path('week-lift/week.lift'), 'utf8')).toContain('telescope');
});

it('sends a review sheet out, and takes it back as the colleague’s verdicts', async () => {
  await run('Export Dictionary');
  await vscode.choose(['Format', 'Review sheet'], ['Direction', 'English →']);
  await vscode.asked('Colleague');
  await vscode.answer('Chidi');
  await vscode.choose(['Length', '50 headwords'], ['Summary', 'first 50 English headwords']);
  await vscode.answerDialog(path('sheet.xlsx'));
  await vscode.notification('Wrote sheet.xlsx').waitFor();

  const rows = (await readTable(path('sheet.xlsx'))).rows.map(({ cells }) => cells);
  const [right, wrong, unsure] = rows.slice(rows.findIndex((cells) => cells.includes('Verdict')) + 1);
  [right[2], wrong[2], unsure[2]] = ['yes', 'no', 'maybe'];
  await writeWorkbook(rows).toFile(path('sheet.xlsx'));
  await run('Import Verdicts');
  await vscode.choose(['Colleague', 'review sheet']);
  await vscode.answerDialog(path('sheet.xlsx'));
  await vscode.notification('as Chidi’s: 2 new verdicts').waitFor();
  await pageShowing('is not a verdict');
  expect(recordsIn(path(`${PROJECT}.verdicts`)).filter(({ reviewer }) => reviewer === 'Chidi')).toMatchObject([
    { verdict: { ruling: 'accept', source: right[0], target: right[1] } },
    { verdict: { ruling: 'reject', source: wrong[0], target: wrong[1] } },
  ]);

  await run('Audit Spelling');
  await vscode.choose(['Text', 'reading.txt'], ['Language', 'Not sure']);
  await pageShowing('Spelling audit');
  expect(await vscode.page.locator('.tab').allInnerTexts()).toEqual(['Import of sheet.xlsx', 'Spelling audit']);
});

it('trains vectors', async () => {
  await run('Train Vectors');
  await vscode.choose(['Text', /^\s*yoruba$/], ['Language', /Yoruba.*Suggested/]);
  await saveAs('Save the Vectors', 'trained.vec');
  await vscode.notification('trained.vec holds').waitFor();
  expect(readFileSync(path('trained.vec'), 'utf8')).toMatch(/^\d+ \d+\n/);
});

it('audits spelling, in a report that replaces the last, needs no scrolling sideways and leads to each place', async () => {
  await run('Audit Spelling');
  await vscode.choose(['Text', 'reading.txt'], ['Language', 'Not sure']);
  await pageShowing('reading.txt');
  await run('Audit Spelling');
  await vscode.choose(['Text', 'itan.txt'], ['Language', /Yoruba.*Suggested/]);
  const report = await pageShowing('itan.txt');
  await expect.poll(() => vscode.page.locator('.tab').allInnerTexts()).toEqual(['Spelling audit']);
  expect(await report.locator('body').innerText()).toMatch(/itan\.txt\s+1,?501/);
  expect(await report.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
  await followLine(report, 1501, 'itan.txt');
});

it('links words', async () => {
  await run('Link Words');
  await vscode.choose(
    ['Parallel text', 'verses.tsv'],
    ['Words', 'Find the words'],
    ['Links', 'Agreement'],
    ['Clues', 'No project'],
  );
  await saveAs('Save the Links', 'links.txt');
  await vscode.notification('1,500 sentence pairs').waitFor();
  expect(readFileSync(path('links.txt'), 'utf8')).toMatch(/^0-0 1-1/);
});

it('mines sentence pairs', async () => {
  await run('Mine Sentence Pairs');
  await vscode.choose(['English text', 'story.txt'], ['Yoruba text', 'itan.txt']);
  await vscode.asked('Sentence length');
  await vscode.answer('10 to 150');
  await saveAs('Save the Sentence Pairs', 'mined.tsv');
  await vscode.notification('mined.tsv holds').waitFor();
  expect(sentences).toContainEqual(readFileSync(path('mined.tsv'), 'utf8').split('\t').slice(0, 2));
});

it('adds parallel text to the project, and keeps its verdicts', async () => {
  const before = verdicts();
  await run('Align Embeddings');
  await vscode.choose(
    ['Project', 'english-yoruba'],
    ['english-yoruba', 'Parallel text'],
    ['Parallel text', 'verses.tsv'],
  );
  await vscode.asked('english-yoruba');
  await expect.poll(highlighted).toContain('Align now');
  await vscode.quickInput.press('Enter');
  await vscode.notification('The alignment is').waitFor();
  const { inputs } = JSON.parse(readFileSync(path(`${PROJECT}.afara`), 'utf8'));
  expect(inputs).toMatchObject({ anchors: ['anchors.tsv'], parallel: ['../verses.tsv'] });
  for (const line of before.split('\n')) expect(verdicts()).toContain(line);
});

it('says that examples with both words need parallel text, and shows them and the new reasons once it is added', async () => {
  const inputs = [path('english'), path('yoruba'), '--anchors', path('anchors.tsv'), '--project', path('texts.afara')];
  afaraJson('align', ...inputs, '--source-lang', 'en', '--target-lang', 'yo', '--threads', '1');
  await vscode.openFile('texts.afara');
  const workbench = await pageShowing('Add parallel text to see both words together');
  await run('Align Embeddings');
  await vscode.choose(['Project', 'texts'], ['texts', 'Parallel text'], ['Parallel text', 'verses.tsv']);
  await vscode.choose(['texts', 'Align now']);
  await workbench.locator('.example:has([lang=en] mark):has([lang=yo] mark)').first().waitFor();
  await workbench.getByText('Paired in the parallel text').waitFor();
});

it('shows the log', async () => {
  await run('Show Log');
  await vscode.page.locator('.output-view .view-lines', { hasText: 'align:' }).waitFor();
});

it('has run every command in the palette', () => {
  expect([...ran].sort()).toEqual(manifest.contributes.commands.map(({ title }) => title).sort());
});
