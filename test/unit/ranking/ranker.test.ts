import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../src/compute/random';
import { confidenceOf, termsOf } from '../../../src/ranking/confidence';
import { FEATURE, FEATURE_COUNT } from '../../../src/ranking/features';
import { scoreSlots, stackFeatures } from '../../../src/ranking/network';
import { queuePriority } from '../../../src/ranking/queue';
import { explain } from '../../../src/ranking/reasons';
import { Slate, SLOTS } from '../../../src/ranking/slate';
import { SpellingIndex } from '../../../src/ranking/spelling/spelling-index';
import { Transliteration } from '../../../src/ranking/spelling/transliteration';
import { trainRanker } from '../../../src/ranking/training';

/** Three candidates that differ only in that the first has `feature`. */
function slateWith(feature) {
  const slate = new Slate('word', 'word', 0, true, new Float32Array(SLOTS * FEATURE_COUNT));
  slate.suggest([0, 1, 2], 3);
  for (const at of [0, 1, 2]) slate.set(at, FEATURE.constant, 1);
  slate.set(0, feature, 1);
  return slate;
}

async function scoresOf({ network }, slate) {
  return [...(await scoreSlots(network, stackFeatures([slate]))).row(0).subarray(1, 4)];
}

test('learns what marks an answer, says so, and is as confident as it is right', async () => {
  const slate = slateWith(FEATURE.anchoredElsewhere);
  const lessons = Array.from({ length: 500 }, (_, at) => ({
    slate,
    answered: true,
    lot: at,
    possible: [at % 5 === 0, at % 5 > 0, false, false],
  }));
  const ranker = await trainRanker(lessons, new Random(1));
  expect(ranker.heldOut).toEqual({ words: 500, hits: 400 });
  expect(confidenceOf(ranker.calibration, termsOf(await scoresOf(ranker, slate))[0])).toBeCloseTo(0.8, 1);
  const [[[reason]]] = await explain(ranker.network, [slate], [[0]]);
  expect(reason.evidence).toBe('related');
  expect(reason.strength).toBeGreaterThan(0);
});

test('rejections alone teach it to distrust what misled it', async () => {
  const slate = slateWith(FEATURE.editLikeness);
  const [lookAlike, other] = await scoresOf(await trainRanker([], new Random(1)), slate);
  expect(lookAlike).toBeGreaterThan(other);

  const rejections = Array.from({ length: 60 }, (_, lot) => ({
    slate,
    answered: false,
    lot,
    possible: [true, false, true, true],
  }));
  const taught = await trainRanker(rejections, new Random(1));
  const [lookAlikeAfter, otherAfter] = await scoresOf(taught, slate);
  expect(lookAlikeAfter - otherAfter).toBeLessThan(lookAlike - other);
  expect(taught.heldOut.words).toBe(0);
});

test('confidence is a probability that follows the order of the scores', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -200, max: 200 }), { minLength: 1 }), (scores) => {
      const confidences = termsOf(scores.sort((a, b) => b - a)).map((terms) => confidenceOf([0.3, 0.7, 0.2], terms));
      expect(confidences.every((confidence) => confidence >= 0 && confidence <= 1)).toBe(true);
      expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
    }),
  );
});

test('learns a respelling between two scripts from a list that is mostly unrelated words', () => {
  const random = new Random(1);
  const [latin, cyrillic] = ['abvgdeziklmnoprstuf', 'абвгдезиклмнопрстуф'];
  const word = () => Array.from({ length: 4 + random.below(5) }, () => latin[random.below(latin.length)]).join('');
  const respelled = (text) => text.replace(/./g, (letter) => cyrillic[latin.indexOf(letter)]);
  const pairs = Array.from({ length: 1000 }, word).map((text, at) => [text, respelled(at % 4 === 0 ? text : word())]);
  const transliteration = new Transliteration(pairs);
  expect(transliteration.respell('moskva')).toBe('москва');
  expect(transliteration.logOdds('moskva', 'москва')).toBeGreaterThan(5);
  expect(transliteration.logOdds('moskva', 'берлин')).toBeLessThan(0);
});

test('the spelling index puts a word itself first, and forgets each question', () => {
  const words = ['nation', 'national', 'station', 'a', 'apple'];
  const index = new SpellingIndex(words);
  for (const word of [...words, ...words]) expect(words[index.like(word, 3)[0]]).toBe(word);
  expect(index.like('xyzzy', 3)).toHaveLength(0);
});

test('the queue prefers likely pairs, then common words, and holds names back', () => {
  const name = { confidence: 0.95, reasons: [{ evidence: 'spelling', strength: 4 }] };
  const priorities = [
    queuePriority({ confidence: 0.8 }, 50),
    queuePriority({ confidence: 0.8 }, 500),
    queuePriority(name, 500),
    queuePriority({ confidence: 0.1 }, 1),
  ];
  expect(priorities).toEqual(priorities.toSorted((a, b) => b - a));
});
