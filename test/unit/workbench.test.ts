import fc from 'fast-check';
import { expect, it } from 'vitest';
import { confidenceText } from '../../src/protocol/wording';
import { linkStrengths } from '../../webview/plots/link-strengths';
import { inSteadyOrder } from '../../webview/review/steady-order';
import { oneAtATime } from '../../webview/state/one-at-a-time';

const headword = (translations) => ({ word: 'farm', status: 'undecided' as const, translations });
const candidates = fc.uniqueArray(
  fc.record({
    word: fc.constantFrom('oko', 'ọkọ', 'ọkọ̀', 'ilẹ̀', 'ilé', 'àgbẹ̀'),
    status: fc.constantFrom('proposed', 'accepted', 'rejected'),
    confidence: fc.double({ min: 0, max: 1, noNaN: true }),
  }),
  { selector: ({ word }) => word },
);

it('keeps the candidates being read in their places, with the verdicts that now stand', () => {
  fc.assert(
    fc.property(candidates, candidates, (seen, fresh) => {
      const { translations } = inSteadyOrder(headword(seen), headword(fresh));
      expect(translations.slice(0, seen.length)).toMatchObject(
        seen.map(({ word, confidence }) => ({ word, confidence })),
      );
      expect(translations).toHaveLength(new Set([...seen, ...fresh].map(({ word }) => word)).size);
      for (const { word, status } of translations)
        expect(status).toBe(fresh.find((now) => now.word === word)?.status ?? 'proposed');
    }),
  );
});

it('drops a typed answer that was undone, and knows a candidate that was typed with capitals', () => {
  const seen = headword([
    { word: 'josẹfu', status: 'proposed', confidence: 0.9 },
    { word: 'typed', status: 'accepted' },
  ]);
  expect(inSteadyOrder(seen, headword([{ word: 'Josẹfu', status: 'accepted' }])).translations).toMatchObject([
    { word: 'Josẹfu', status: 'accepted', confidence: 0.9 },
  ]);
});

it('never shows a confidence as higher than it is, or as certain', () => {
  expect([0.004, 0.29, 0.8999, 0.9, 1].map(confidenceText)).toEqual(['<1%', '29%', '89%', '90%', '99%']);
});

it('answers all the calls made during a request with one more, even when it fails', async () => {
  let runs = 0;
  const later: Promise<void>[] = [];
  const refresh = oneAtATime(async () => {
    if (++runs > 1) return;
    later.push(refresh(), refresh(), refresh());
    throw new Error('lost');
  });
  await expect(refresh()).rejects.toThrow('lost');
  await Promise.all(later);
  expect(runs).toBe(2);
});

it('fades the long lines of a crowded map, at any scale, and hides none', () => {
  const strengthsOf = (lengths: number[]) =>
    linkStrengths({
      points: [0, ...lengths].map((x) => ({ side: 'source', word: 'farm', x, y: 0 })),
      links: lengths.map((_, at) => ({ source: 0, target: at + 1, checked: true })),
    });
  const lengths = [4, 1000, 0, ...Array(200).fill(1)];
  expect(strengthsOf(lengths).slice(0, 4)).toEqual([0.25, 0.12, 1, 1]);
  expect(strengthsOf(lengths.map((length) => length * 64))).toEqual(strengthsOf(lengths));
  expect(strengthsOf(lengths.slice(0, 5))).toEqual([1, 1, 1, 1, 1]);
});
