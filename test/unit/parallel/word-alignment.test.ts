import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gatherEvidence } from '../../../src/corpus/evidence/gather';
import { ParallelEvidence } from '../../../src/corpus/parallel-evidence';
import { alignWords } from '../../../src/corpus/word-alignment/aligner';
import { TextEncoding } from '../../../src/corpus/word-alignment/bitext';
import { JumpChain } from '../../../src/corpus/word-alignment/jump-chain';
import { bestMatching } from '../../../src/corpus/word-alignment/matching';
import { chooseLinks } from '../../../src/corpus/word-alignment/symmetrize';
import { SYMMETRIZATIONS } from '../../../src/protocol/parallel';
import { bothSides } from '../../../src/protocol/sides';
import { silentTask } from '../../../src/protocol/task';
import { Language } from '../../../src/text/language';
import { alignmentErrorRate } from '../../support/alignment-error';
import { madeUpPairs, sourceWord, targetWord } from '../../support/made-up-languages';

const languages = bothSides(() => new Language('und'));
const PAIRS = madeUpPairs(400);
const spelled = (links) => links.map(({ source, target }) => `${source}-${target}`).join(' ');

function encode(pairs) {
  return bothSides((side) => {
    const encoding = new TextEncoding(languages[side]);
    for (const pair of pairs) encoding.add(pair[side].split(' ').filter(Boolean));
    return encoding.finish();
  });
}

function link(pairs, clues = {}, symmetrization = 'agreement') {
  const lines: string[] = [];
  alignWords(encode(pairs), clues, silentTask, (_, links) => lines.push(spelled(chooseLinks(links, symmetrization))));
  return lines;
}

describe('the aligner', () => {
  it.each(SYMMETRIZATIONS)('finds the links of a made-up pair of languages by %s', (symmetrization) => {
    const gold = PAIRS.map(({ links }) => links);
    expect(alignmentErrorRate(link(PAIRS, {}, symmetrization), gold)).toBeLessThan(2.5);
  });

  it('does not learn to leave the commonest word of a literal translation unlinked', () => {
    const bitext = encode(PAIRS);
    const { table } = alignWords(bitext, {}, silentTask, () => undefined);
    expect(table.totals().source[0]).toBeGreaterThan(0.8 * bitext.source.counts[0]);
  });

  it('tells the uses of a repeated word apart by position', () => {
    const words = [3, 4, 0, 5, 0, 6, 0];
    const source = words.map(sourceWord).join(' ');
    const target = [4, 3, ...words.slice(2)].map(targetWord).join(' ');
    expect(link([{ source, target }, ...PAIRS])[0]).toBe('0-1 1-0 2-2 3-3 4-4 5-5 6-6');
  });

  it('gives posteriors that sum to at most one for each word, whatever the text', () => {
    const sentence = fc
      .array(fc.constantFrom('a', 'b', 'c', 'long', 'longer'), { maxLength: 9 })
      .map((words) => words.join(' '));
    fc.assert(
      fc.property(fc.array(fc.record({ source: sentence, target: sentence }), { maxLength: 6 }), (pairs) => {
        alignWords(encode(pairs), {}, silentTask, (_, { size, lengths, positions, chosenBy }) =>
          bothSides((side) => {
            const sums = new Float64Array(lengths[side]);
            for (let each = 0; each < size; each++) sums[positions[side][each]] += chosenBy[side][each];
            expect(sums.every((sum) => sum >= 0 && sum < 1.001)).toBe(true);
          }),
        );
      }),
      { numRuns: 40 },
    );
  });

  it('lets a word that can have only one link take it, however far the jump', () => {
    const chain = new JumpChain();
    chain.starts.set([0, 1, 2]);
    chain.positions.set([499, 0]);
    chain.weights.set([1, 1]);
    chain.spontaneous.set([1e-12, 1e-12]);
    chain.run(2, 500);
    expect([...chain.posteriors.subarray(0, 2)]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  });
});

describe('clues', () => {
  // The last two words occur nowhere else, so that position alone would link them straight.
  const withNewWords = (source: string, target: string, clues = {}) => {
    const pair = {
      source: `${[0, 1].map(sourceWord).join(' ')} ${source}`,
      target: `${[1, 0].map(targetWord).join(' ')} ${target}`,
    };
    return link([pair, ...PAIRS], clues)[0];
  };

  it('come from spelling, unless that is turned off', () => {
    expect(withNewWords('Jerusalem Babylon', 'Bábílónì Jerúsálẹ́mù')).toBe('0-1 1-0 2-3 3-2');
    expect(withNewWords('Jerusalem Babylon', 'Bábílónì Jerúsálẹ́mù', { spelling: false })).toBe('0-1 1-0 2-2 3-3');
  });

  it('come from anchors', () => {
    const anchors = [
      { source: 'red', target: 'pupa' },
      { source: 'house', target: 'ilé' },
    ];
    expect(withNewWords('red house', 'ilé pupa', { anchors })).toBe('0-1 1-0 2-3 3-2');
  });

  it('come from vectors', () => {
    const pair = { source: 'red house', target: 'ilé pupa' };
    expect(link([pair], { similarity: (source, target) => Number(source !== target) })).toEqual(['0-1 1-0']);
  });

  it('forbid rejected pairs', () => {
    const rejected = [{ source: sourceWord(0), target: targetWord(0) }];
    expect(withNewWords('red', 'pupa', { rejected })).not.toContain('0-1');
    expect(link([{ source: 'red', target: 'ilé' }], { rejected: [{ source: 'red', target: 'ilé' }] })).toEqual(['']);
  });
});

describe('symmetrizations', () => {
  // Source, target, and the posteriors by which each chooses the other.
  const cells = [
    [0, 0, 0.9, 0.9],
    [0, 1, 0.1, 0.8],
    [1, 3, 0.45, 0.95],
    [2, 0, 0.7, 0],
    [3, 2, 0.3, 0.3],
  ];
  const column = (index: number) => cells.map((cell) => cell[index]);
  const links = {
    size: 5,
    positions: { source: column(0), target: column(1) },
    chosenBy: { source: column(2), target: column(3) },
  };

  it.each([
    ['intersection', '0-0'],
    ['agreement', '0-0 1-3'],
    ['union', '0-0 0-1 1-3 2-0'],
    ['grow-diag-final-and', '0-0 0-1 1-3'],
    ['one-to-one', '0-0 1-3 3-2'],
  ])('%s', (symmetrization, expected) => expect(spelled(chooseLinks(links, symmetrization))).toBe(expected));

  it('matches as well as trying every choice does', () => {
    const best = ([first, ...rest]) =>
      first
        ? Math.max(
            best(rest),
            first.gain + best(rest.filter((edge) => edge.source !== first.source && edge.target !== first.target)),
          )
        : 0;
    const edge = fc.record({
      source: fc.nat(4),
      target: fc.nat(4),
      gain: fc.integer({ min: 1, max: 10 }).map((n) => n / 10),
    });
    fc.assert(
      fc.property(
        fc.uniqueArray(edge, { selector: ({ source, target }) => 5 * source + target, size: 'medium', maxLength: 14 }),
        (edges) => {
          const chosen = bestMatching(edges).map((index) => edges[index]);
          bothSides((side) => expect(new Set(chosen.map((each) => each[side])).size).toBe(chosen.length));
          expect(chosen.reduce((sum, { gain }) => sum + gain, 0)).toBeCloseTo(best(edges));
        },
      ),
      { numRuns: 500 },
    );
  });
});

describe('the evidence', () => {
  const ending = (from: number, to: number, source: string, target: string) =>
    PAIRS.slice(from, to).map((pair) => ({ source: `${pair.source} ${source}`, target: `${pair.target} ${target}` }));
  const pairs = [
    ...PAIRS,
    ...ending(0, 12, 'school', 'ilé ẹ̀kọ́'),
    ...ending(12, 50, 'house', 'ilé'),
    ...ending(50, 56, 'hissing', 'pòṣé'),
    ...ending(56, 57, 'hiss', 'kẹ́gàn'),
  ];
  const evidence = new ParallelEvidence(gatherEvidence(encode(pairs), {}, silentTask), languages);

  it('gives the best translation first, in both directions, with its measures', () => {
    expect(evidence.translations('source', 'house')[0]).toMatchObject({
      word: 'ilé',
      links: expect.closeTo(38, 0),
      probability: expect.closeTo(1, 1),
      together: 38,
      dice: expect.closeTo((2 * 38) / (38 + 50)),
    });
    expect(evidence.translations('target', targetWord(9))[0].word).toBe(sourceWord(9));
    expect(evidence.translations('source', 'absent')).toEqual([]);
  });

  it('finds multiword terms, and counts them among the words', () => {
    expect(evidence.translations('source', 'school').map(({ word }) => word)).toContain('ilé ẹ̀kọ́');
    expect(evidence.translations('target', 'ilé ẹ̀kọ́')[0].word).toBe('school');
    expect(evidence.vocabularies.target.words.filter((word) => word.includes(' '))).toEqual(['ilé ẹ̀kọ́']);
    expect(evidence.counts.target[evidence.vocabularies.target.rowOfKey('ilé ẹ̀kọ́')]).toBe(12);
    expect([...evidence.counts.target]).toEqual([...evidence.counts.target].sort((a, b) => b - a));
  });

  it('offers a rare word the translations of its related forms', () => {
    expect(evidence.translations('source', 'hiss')).toContainEqual(
      expect.objectContaining({ word: 'pòṣé', together: 0, related: expect.closeTo(0.9, 0) }),
    );
  });

  it('seeds the mapping with right pairs, and not from a single link', () => {
    const seeds = new Map(evidence.seeds().map(({ source, target }) => [source, target]));
    for (let word = 0; word < 100; word++) expect(seeds.get(sourceWord(word))).toBe(targetWord(word));
    expect(seeds.has('hiss')).toBe(false);
  });
});
