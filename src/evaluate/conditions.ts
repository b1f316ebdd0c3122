import { basename } from 'node:path';
import type { ComparisonRequest, ConditionResult } from '../protocol/evaluation';
import type { ProjectSettings } from '../protocol/settings';
import { bothSides, type Sides } from '../protocol/sides';

type Described = Pick<ConditionResult, 'name' | 'vectors' | 'normalize' | 'method' | 'rounds' | 'retrieval'>;

export interface Condition extends Described {
  /** The value of each factor that varies, by the factor's name. */
  levels: Record<string, string>;
  /** One for each seed. */
  alignments: ProjectSettings[];
}

/** A side without a vector file of its own is as in the shared settings. */
type Combination = Omit<Described, 'name' | 'vectors'> & Sides<string | undefined>;

/** Every combination. The first factors change slowest, since they cost the most to change. */
export function conditionsOf(request: ComparisonRequest): Condition[] {
  const { options } = request.settings;
  const combinations = combine<Combination>({
    ...bothSides((side) => choices(request.vectors[side], undefined)),
    normalize: choices(request.normalizations, options.normalize),
    method: choices(request.methods, options.method),
    rounds: choices(request.rounds, options.rounds),
    retrieval: choices(request.retrievals, 'best'),
  });
  const allLevels = combinations.map((combination) => levelsOf(combination, request.vectors));
  const varies = ([factor, level]: [string, string]): boolean => allLevels.some((levels) => levels[factor] !== level);
  return combinations.map((combination, position) => {
    const { normalize, method, rounds, retrieval } = combination;
    const levels = Object.fromEntries(Object.entries(allLevels[position]).filter(varies));
    const alignments = alignmentsOf(combination, request);
    const name = Object.values(levels).join(', ') || method;
    const vectors = bothSides((side) => alignments[0].inputs[side].join(', '));
    return { name, vectors, normalize, method, rounds, retrieval, levels, alignments };
  });
}

function levelsOf(combination: Combination, rivals: Sides<string[]>): Record<string, string> {
  const { source = '', target = '', normalize, method, rounds, retrieval } = combination;
  return {
    'source vectors': shortName(source, rivals.source),
    'target vectors': shortName(target, rivals.target),
    normalisation: normalize,
    method,
    rounds: rounds === 1 ? '1 round' : `${rounds} rounds`,
    retrieval,
  };
}

function alignmentsOf(combination: Combination, { settings, seeds }: ComparisonRequest): ProjectSettings[] {
  const { normalize, method, rounds } = combination;
  const files = bothSides((side) => (combination[side] ? [combination[side]] : settings.inputs[side]));
  // Anchors would guide its refinement, and it would no longer be the paper's method with no dictionary.
  const supervision = method === 'adversarial' ? { anchors: [], parallel: [] } : settings.inputs;
  return Array.from({ length: method === 'procrustes' ? 1 : seeds }, (_, run) => ({
    ...settings,
    inputs: { ...supervision, ...files },
    options: { ...settings.options, normalize, method, rounds, seed: settings.options.seed + run },
  }));
}

function choices<Value>(listed: Value[], otherwise: Value): Value[] {
  return listed.length > 0 ? [...new Set(listed)] : [otherwise];
}

function combine<Values>(factors: { [Name in keyof Required<Values>]: Values[Name][] }): Values[] {
  return Object.entries<unknown[]>(factors).reduce<object[]>(
    (combinations, [name, values]) =>
      combinations.flatMap((known) => values.map((value) => ({ ...known, [name]: value }))),
    [{}],
  ) as Values[];
}

/** Without the folder, unless a rival has the same name. */
function shortName(file: string, rivals: string[]): string {
  return rivals.some((rival) => rival !== file && basename(rival) === basename(file)) ? file : basename(file);
}
