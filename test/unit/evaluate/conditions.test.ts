import { expect, it } from 'vitest';
import { conditionsOf } from '../../../src/evaluate/conditions';
import { DEFAULT_OPTIONS } from '../../../src/protocol/settings';

const inputs = { source: ['en.vec'], target: ['yo.vec'], anchors: ['anchors.txt'], parallel: ['bible.tsv'] };
const conditions = (varied) =>
  conditionsOf({
    settings: { languages: { source: 'en', target: 'yo' }, inputs, options: DEFAULT_OPTIONS },
    ...{ vectors: { source: [], target: [] }, normalizations: [], methods: [], rounds: [], retrievals: [] },
    ...{ seeds: 2, test: 'test.txt', side: 'source' },
    ...varied,
  });

it('names a condition by what varies, and counts a repeated value once', () => {
  const names = conditions({ rounds: [0, 1, 0], retrievals: ['nn', 'csls'] }).map(({ name }) => name);
  expect(names).toEqual(['0 rounds, nn', '0 rounds, csls', '1 round, nn', '1 round, csls']);
});

it('gives the adversarial method several seeds and no supervision', () => {
  const [procrustes, adversarial] = conditions({ methods: ['procrustes', 'adversarial'] });
  expect(procrustes.alignments).toMatchObject([{ inputs }]);
  expect(adversarial.alignments).toMatchObject(
    [1, 2].map((seed) => ({ inputs: { ...inputs, anchors: [], parallel: [] }, options: { seed } })),
  );
});
