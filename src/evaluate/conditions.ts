import { basename } from 'node:path';
import type { ComparisonRequest, ConditionResult } from '../protocol/evaluation';
import type { ProjectSettings } from '../protocol/settings';
import { bothSides, type Side } from '../protocol/sides';

type Described = Pick<ConditionResult, 'name' | 'vectors' | 'normalize' | 'method' | 'rounds' | 'retrieval'>;

export interface Condition extends Described {
  /** The value of each factor that varies, by the factor's name. */
  levels: Record<string, string>;
  /** One for each seed. */
  alignments: ProjectSettings[];
}

/** Every combination. The first factors change slowest, since they cost the most to change. */
export function conditionsOf(request: ComparisonRequest): Condition[] {
  const { settings, seeds } = request;
  const { inputs, options } = settings;
  const vectors = bothSides((side) => choices(request.vectors[side], undefined));
  const combinations = combine({
    ...vectors,
    normalize: choices(request.normalizations, options.normalize),
    method: choices(request.methods, options.method),
    rounds: choices(request.rounds, options.rounds),
    retrieval: choices(request.retrievals, 'best' as const),
  });
  const described = combinations.map((combination) => {
    const { normalize, method, rounds, retrieval } = combination;
    const files = bothSides((side) => (combination[side] === undefined ? inputs[side] : [combination[side]]));
    const label = (side: Side): string => shortName(files[side], request.vectors[side]);
    return {
      ...{ vectors: bothSides((side) => files[side].join(', ')), normalize, method, rounds, retrieval },
      levels: {
        'source vectors': label('source'),
        'target vectors': label('target'),
        normalisation: normalize,
        method,
        rounds: `${rounds} rounds`,
        retrieval,
      } as Record<string, string>,
      alignments: Array.from({ length: method === 'procrustes' ? 1 : seeds }, (_, run) => ({
        ...settings,
        inputs: { ...inputs, ...files },
        options: { ...options, normalize, method, rounds, seed: options.seed + run },
      })),
    };
  });
  const varies = ([factor, level]: [string, string]): boolean =>
    described.some(({ levels }) => levels[factor] !== level);
  return described.map((condition) => {
    const levels = Object.fromEntries(Object.entries(condition.levels).filter(varies));
    return { ...condition, levels, name: Object.values(levels).join(', ') || condition.method };
  });
}

function choices<Value>(listed: Value[], otherwise: Value): Value[] {
  return listed.length > 0 ? [...new Set(listed)] : [otherwise];
}

function combine<Combination>(factors: { [Name in keyof Combination]: Combination[Name][] }): Combination[] {
  return Object.entries<unknown[]>(factors).reduce<object[]>(
    (combinations, [name, values]) =>
      combinations.flatMap((known) => values.map((value) => ({ ...known, [name]: value }))),
    [{}],
  ) as Combination[];
}

/** Without the folder, unless a rival has the same name. */
function shortName([file = '']: string[], rivals: string[]): string {
  return rivals.some((rival) => rival !== file && basename(rival) === basename(file)) ? file : basename(file);
}
