import { Option } from 'commander';
import { resolve } from 'node:path';
import { runJob } from '../engine/jobs';
import {
  ADVERSARIAL_PRESETS,
  DEFAULT_OPTIONS,
  METHODS,
  NORMALIZATIONS,
  RETRIEVALS,
  type AdversarialPreset,
  type Method,
  type Normalization,
  type Retrieval,
} from '../protocol/settings';
import { describeComparison } from './evaluation-reports';
import { command, sideAsked, wholeNumber } from './options';
import { print, TerminalTask } from './output';

interface CompareOptions {
  json?: boolean;
  source: string[];
  target: string[];
  test: string;
  anchors?: string[];
  parallel?: string[];
  normalize?: Normalization[];
  method?: Method[];
  rounds?: number[];
  retrieval?: Retrieval[];
  seeds: number;
  seed: number;
  sourceLang: string;
  targetLang: string;
  maxWords: number;
  preset: AdversarialPreset;
  spelling: boolean;
  reverse?: boolean;
}

const absolute = (paths: string[] = []): string[] => paths.map((path) => resolve(path));
const roundCounts = (text: string, earlier: number[] = []): number[] => [...earlier, wholeNumber(0)(text)];

export const compareCommand = command('compare', 'score every combination of the listed conditions on one test list')
  .requiredOption('--source <files...>', 'source vectors to try')
  .requiredOption('--target <files...>', 'target vectors to try')
  .requiredOption('--test <file>', 'the word list to score on')
  .addOption(new Option('--normalize <kinds...>', 'normalisations to try').choices(NORMALIZATIONS))
  .addOption(new Option('--method <methods...>', 'methods to try').choices(METHODS))
  .option('--rounds <counts...>', 'rounds of refinement to try', roundCounts)
  .addOption(new Option('--retrieval <methods...>', 'retrieval methods to try').choices(RETRIEVALS))
  .option('--anchors <files...>', 'word lists that guide every method but the adversarial')
  .option('--parallel <files...>', 'parallel text, likewise')
  .option('--seeds <n>', 'runs of each method that depends on chance', wholeNumber(1), 3)
  .option('--seed <n>', 'the first seed', wholeNumber(0), DEFAULT_OPTIONS.seed)
  .option('--source-lang <tag>', 'the source language', 'und')
  .option('--target-lang <tag>', 'the target language', 'und')
  .option('--max-words <n>', 'words to load for each language', wholeNumber(1), DEFAULT_OPTIONS.maxWords)
  .addOption(
    new Option('--preset <name>', 'sizes for the adversarial method')
      .choices(ADVERSARIAL_PRESETS)
      .default(DEFAULT_OPTIONS.preset),
  )
  .option('--no-spelling', 'do not count spelling as evidence')
  .option('--reverse', 'translate from the target language')
  .action(async (options: CompareOptions) => {
    const { seed, maxWords, preset, spelling } = options;
    const task = new TerminalTask();
    const report = await runJob(
      'compare',
      {
        settings: {
          languages: { source: options.sourceLang, target: options.targetLang },
          inputs: { source: [], target: [], anchors: absolute(options.anchors), parallel: absolute(options.parallel) },
          options: { ...DEFAULT_OPTIONS, seed, maxWords, preset, spelling },
        },
        vectors: { source: absolute(options.source), target: absolute(options.target) },
        normalizations: options.normalize ?? [],
        methods: options.method ?? [],
        rounds: options.rounds ?? [],
        retrievals: options.retrieval ?? [],
        seeds: options.seeds,
        test: options.test,
        side: sideAsked(options),
      },
      task,
    );
    print(options, { ...report, warnings: task.warnings }, describeComparison);
  });
