import { mean } from 'simple-statistics';
import type { ComparisonReport, Difference } from '../protocol/evaluation';
import { holm, meanInterval, percent, signFlipTest } from './statistics';

export interface Outcome {
  /** The value of each factor that varies, by the factor's name. */
  levels: Record<string, string>;
  /** For each common word, the share of the seeds with which its first proposal was right. */
  hits: number[];
}

type Test = Omit<Difference, 'adjustedP'>;

/** `seeds` is the most runs behind any outcome; the others have one. */
export function pairedTests(outcomes: Outcome[], seeds: number): Pick<ComparisonReport, 'differences' | 'interaction'> {
  const factors = Object.keys(outcomes[0].levels);
  const differences = [...outcomes.keys()].flatMap((second) =>
    outcomes.slice(0, second).flatMap(({ levels, hits }, first) => {
      const changed = factors.filter((factor) => levels[factor] !== outcomes[second].levels[factor]);
      return changed.length === 1 ? [{ first, second, ...test(subtract(outcomes[second].hits, hits), seeds) }] : [];
    }),
  );
  const interaction = factors.length === 2 && outcomes.length === 4 ? [interactionTest(outcomes, seeds)] : [];
  const adjusted = holm([...differences, ...interaction].map(({ p }) => p));
  return {
    differences: differences.map((difference, position) => ({ ...difference, adjustedP: adjusted[position] })),
    interaction: interaction.map((result) => ({
      factors: [factors[0], factors[1]] satisfies [string, string],
      ...result,
      adjustedP: adjusted[differences.length],
    }))[0],
  };
}

/** The outcomes of a two-by-two table come row by row. */
function interactionTest([a, b, c, d]: Outcome[], seeds: number): Test {
  return test(subtract(subtract(d.hits, c.hits), subtract(b.hits, a.hits)), seeds);
}

function test(differences: number[], seeds: number): Test {
  const [low, high] = meanInterval(differences);
  return {
    difference: percent(mean(differences)),
    interval: [percent(low), percent(high)],
    p: signFlipTest(differences.map((difference) => Math.round(difference * seeds))),
  };
}

function subtract(a: number[], b: number[]): number[] {
  return a.map((value, word) => value - b[word]);
}
