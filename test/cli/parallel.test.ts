import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { alignmentErrorRate } from '../support/alignment-error';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { hidePairs, scoreMined } from '../support/hidden-pairs';
import { asTsv, madeUpPairs, madeUpVectors, sourceWord, targetWord } from '../support/made-up-languages';

const PAIRS = madeUpPairs(400);
const path = scratch({ ...madeUpVectors(), 'pairs.tsv': asTsv(PAIRS) });
const project = path('p.afara');
afaraJson('align', path('source.vec'), path('target.vec'), '--anchors', path('anchors.tsv'), '--project', project);
const linesOf = (file: string) => readFileSync(file, 'utf8').split('\n').slice(0, -1);

describe('afara link', () => {
  it('writes a line for each pair, an empty one for each that it skips', () => {
    const files = scratch({ 'a.tsv': `alone\t\n${'word '.repeat(501)}\tlong\n${asTsv(PAIRS)}` });
    const report = afaraJson('link', files('a.tsv'), '--tokenized', '--out', files('links.txt'));
    expect(report).toMatchObject({
      pairs: 400,
      skipped: 2,
      warnings: [/Skipped 1/, /line 2.*500 words/].map((pattern) => expect.stringMatching(pattern)),
    });
    const [first, second, ...lines] = linesOf(files('links.txt'));
    expect([first, second, lines.length]).toEqual(['', '', 400]);
    expect(
      alignmentErrorRate(
        lines,
        PAIRS.map(({ links }) => links),
      ),
    ).toBeLessThan(4);
  });

  it('counts words, unless told to take the tokens as they stand', () => {
    const files = scratch({ 'en.txt': '« Jerusalem,  a\u00a0b »\n', 'yo.txt': 'Jerúsálẹ́mù ọ ̀rọ ̀ .\n' });
    const tokens = (...options: string[]) => {
      afaraJson(
        'link',
        files('en.txt'),
        files('yo.txt'),
        '--target-lang',
        'yo',
        '--out',
        files('links'),
        '--tokens',
        files('tokens'),
        ...options,
      );
      return linesOf(files('tokens'));
    };
    expect(tokens('--tokenized')).toEqual(['« Jerusalem, a\u00a0b » ||| Jerúsálẹ́mù ọ ̀rọ ̀ .']);
    expect(tokens('--confidence')).toEqual(['Jerusalem a b ||| Jerúsálẹ́mù ọ̀rọ̀']);
    expect(linesOf(files('links'))[0]).toMatch(/^0-0:(0\.9\d|1\.00)/);
  });

  it("takes a project's anchors and vectors as clues", () => {
    const pair = { source: [5, 110].map(sourceWord).join(' '), target: [110, 5].map(targetWord).join(' ') };
    const files = scratch({ 'a.tsv': asTsv([pair]) });
    afaraJson('link', files('a.tsv'), '--project', project, '--out', files('links'));
    expect(linesOf(files('links'))).toEqual(['0-1 1-0']);
  });

  it('refuses unequal sides, and never writes over its input', () => {
    const files = scratch({ 'en.txt': 'a\nb\n', 'yo.txt': 'a\n' });
    const unequal = afara('link', files('en.txt'), files('yo.txt'), '--out', files('links'));
    expect(unequal).toMatchObject({ status: 1, stderr: expect.stringContaining('It has 1 line') });
    expect(existsSync(files('links'))).toBe(false);
    expect(afara('link', path('pairs.tsv'), '--out', path('pairs.tsv')).status).toBe(1);
    expect(linesOf(path('pairs.tsv'))[0]).toContain('\t');
  });
});

describe('afara mine', () => {
  function mine({ source, target }, ...options: string[]) {
    const files = scratch({ 'source.txt': source, 'target.txt': target });
    const outcome = afara(
      'mine',
      project,
      files('source.txt'),
      files('target.txt'),
      '--out',
      files('mined.tsv'),
      ...options,
    );
    return { ...outcome, files, output: outcome.status === 0 ? readFileSync(files('mined.tsv'), 'utf8') : '' };
  }
  const texts = hidePairs(path('pairs.tsv'), { pairs: 60, unrelated: 170 });

  it('finds hidden pairs, repeated or not, and writes them as parallel text', () => {
    const { output, files } = mine({ source: texts.source + texts.source.toUpperCase(), target: texts.target });
    expect(scoreMined(output, texts.hidden).f1).toBeGreaterThan(90);
    const report = afaraJson('link', files('mined.tsv'), '--out', files('links'));
    expect(report).toMatchObject({ pairs: linesOf(files('mined.tsv')).length, skipped: 0 });
  });

  it('finds next to nothing in unrelated texts', () => {
    const unrelated = hidePairs(path('pairs.tsv'), { pairs: 0, unrelated: 200 });
    const { status, output } = mine(unrelated);
    expect(status).toBe(0);
    expect(scoreMined(output, unrelated.hidden).mined).toBeLessThan(4);
  });

  it('keeps to the length limits', () => {
    const sentences = mine(texts, '--min-length', '25', '--max-length', '40').output.match(/[a-z][a-z ]+/g);
    expect(sentences.length).toBeGreaterThan(20);
    expect(sentences.filter(({ length }) => length < 25 || length > 40)).toEqual([]);
    expect(mine(texts, '--min-length', '150')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('this has 0'),
    });
    expect(mine(texts, '--threshold', '2').status).toBe(2);
  });

  it('refuses texts in the wrong order', () => {
    expect(mine({ source: texts.target, target: texts.source })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('wrong order'),
    });
  });
});
