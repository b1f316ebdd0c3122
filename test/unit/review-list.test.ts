import { afterEach, expect, it, vi } from 'vitest';
import { listHeadwords } from '../../src/engine/review/list';
import { Proposals } from '../../src/engine/review/proposals';
import { Language } from '../../src/text/language';
import { Vocabulary } from '../../src/text/vocabulary';

afterEach(() => vi.useRealTimers());

it('looks past the very commonest headwords on a slow computer, when a side is first listed', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const words = Array.from({ length: 500 }, (_, row) => `word${row}`);
  const vocabularies = { target: new Vocabulary(new Language('yo'), words) };
  const proposals = new Proposals({
    vocabularies,
    proposals: [],
    async propose(_side, keys) {
      vi.advanceTimersByTime(10 * keys.length);
      return keys.map((key) => [{ word: 'water', confidence: key === 'word150' ? 0.9 : 0.2 }]);
    },
  });
  const edition = {
    proposals,
    dictionary: { vocabularies, listedWords: () => new Set() },
    listedWords: () => new Set(),
    firstProposal: (side, key) => proposals.known[side].get(key)?.[0],
  };
  expect((await listHeadwords(edition, { side: 'target', order: 'confidence' }))[0]).toBe('word150');
});
