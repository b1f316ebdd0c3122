import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/compute/random';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { sharedData } from '../support/shared-data';

const SEEDS = ['1', '2', '3', '4', '5'];
const ONE_SOLVE = ['--method', 'procrustes', '--rounds', '0'];

const linesOf = (name) => readFileSync(sharedData(name), 'utf8').trimEnd().split('\n');
const pairsOf = (name) => linesOf(name).map((line) => line.split(/[ \t]/));
const fileOf = (lines) => scratch({ 'made.txt': `${lines.join('\n')}\n` })('made.txt');
const pairFile = (pairs) => fileOf(pairs.map((pair) => pair.join(' ')));
const setOf = (set, language) => [sharedData(set, 'en.vec'), sharedData(set, `${language}.vec`)];
const anchorsOf = (set) => ['--anchors', sharedData(set, 'anchors.txt')];

function align(...args) {
  const project = scratch()('case.afara');
  const { status, stdout } = afara('align', ...args, '--project', project, '--json');
  const { health } = JSON.parse(stdout);
  expect(status).toBe(health === 'failed' ? 1 : 0);
  const p1 = (test) => afaraJson('evaluate', project, '--test', test, '--retrieval', 'csls').p1;
  return { project, health, p1 };
}

function commonestYorubaAnchors(count) {
  const ranks = new Map(linesOf('yoruba/en.vec').map((line, rank) => [line.split(' ')[0], rank]));
  const pairs = pairsOf('yoruba/anchors.txt').filter(([word]) => ranks.has(word));
  const words = [...new Set(pairs.map(([word]) => word))].sort((a, b) => ranks.get(a) - ranks.get(b)).slice(0, count);
  return pairFile(pairs.filter(([word]) => words.includes(word)));
}

describe('with no anchors', () => {
  it.each(SEEDS)('the default aligns wiki-es with seed %s', (seed) => {
    const { health, p1 } = align(...setOf('wiki-es', 'es'), '--seed', seed);
    expect(health).toBe('good');
    expect(p1(sharedData('wiki-es/test.txt'))).toBeGreaterThanOrEqual(77);
  });

  it.each(SEEDS)('and with every Spanish word in another script, with seed %s', (seed) => {
    const respell = (word) => word.replace(/./gu, (letter) => String.fromCodePoint(0x4e00 + letter.codePointAt(0)));
    const [header, ...rows] = linesOf('wiki-es/es.vec');
    const vectors = fileOf([header, ...rows.map((row) => row.replace(/^[^ ]+/, respell))]);
    const test = pairFile(pairsOf('wiki-es/test.txt').map(([word, translation]) => [word, respell(translation)]));
    const { health, p1 } = align(sharedData('wiki-es/en.vec'), vectors, '--seed', seed);
    expect(health).toBe('good');
    expect(p1(test)).toBeGreaterThanOrEqual(77);
  });

  it.each([
    ['wiki-zh', 'zh', 55],
    ['novels-fr', 'fr', 18],
    ['yoruba', 'yo', 18],
  ])('the default aligns %s', (set, language, least) => {
    const { health, p1 } = align(...setOf(set, language));
    expect(health).not.toBe('failed');
    expect(p1(sharedData(set, 'test.txt'))).toBeGreaterThanOrEqual(least);
  });

  it('adversarial training aligns wiki-es on four seeds of five', () => {
    const runs = SEEDS.map((seed) => align(...setOf('wiki-es', 'es'), '--method', 'adversarial', '--seed', seed));
    const aligned = runs.filter(({ health, p1 }) => health === 'good' && p1(sharedData('wiki-es/test.txt')) >= 75);
    expect(aligned.length).toBeGreaterThanOrEqual(4);
  });
});

describe('health', () => {
  it.each([
    ['wiki-es', 'es'],
    ['yoruba', 'yo'],
  ])('is failed for one solve on the shuffled anchors of %s', (set, language) => {
    const pairs = pairsOf(`${set}/anchors.txt`);
    const translations = new Random(1).shuffle(pairs.map(([, translation]) => translation));
    const shuffled = pairFile(pairs.map(([word], at) => [word, translations[at]]));
    expect(align(...setOf(set, language), '--anchors', shuffled, ...ONE_SOLVE).health).toBe('failed');
  });

  it.each([
    ['one solve', [...anchorsOf('yoruba'), ...ONE_SOLVE]],
    ['no anchors', []],
  ])('is failed for vectors from too little text, with %s, and nothing is proposed', (_, options) => {
    const { project, health } = align(...setOf('yoruba', 'yo-wiki'), ...options);
    expect(health).toBe('failed');
    expect(afaraJson('translate', project, 'the').results[0].translations).not.toContainEqual(
      expect.objectContaining({ status: 'proposed' }),
    );
  });

  it.each([[[]], [ONE_SOLVE]])('is good for wiki-es and weak for yoruba with their anchors and %j', (options) => {
    expect(align(...setOf('wiki-es', 'es'), ...anchorsOf('wiki-es'), ...options).health).toBe('good');
    expect(align(...setOf('yoruba', 'yo'), ...anchorsOf('yoruba'), ...options).health).toBe('weak');
  });

  it.each(['auto', 'procrustes'])('is weak for yoruba with its 100 commonest anchor words and method %s', (method) => {
    const anchors = commonestYorubaAnchors(100);
    expect(align(...setOf('yoruba', 'yo'), '--anchors', anchors, '--method', method).health).toBe('weak');
  });

  it('recovers once pairs are accepted into a failed alignment', () => {
    const { project, health } = align(...setOf('wiki-zh', 'zh'), '--method', 'procrustes');
    expect(health).toBe('failed');
    afaraJson('accept', project, '--file', sharedData('wiki-zh/anchors.txt'));
    expect(afaraJson('refine', project).health).not.toBe('failed');
  });
});
