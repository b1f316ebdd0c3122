import { Option, type Command } from 'commander';
import { runJob } from '../engine/jobs';
import { DEFAULT_MINING, SYMMETRIZATIONS, type LinkRequest, type MiningOptions } from '../protocol/parallel';
import { command, probability, wholeNumber } from './options';
import { print, TerminalTask } from './output';

type LinkOptions = Omit<LinkRequest, 'parallel' | 'languages'> & {
  sourceLang?: string;
  targetLang?: string;
  json?: boolean;
};

const link = command(
  'link <parallel> [translation]',
  'link the words of parallel text: one file, or one for each language',
)
  .requiredOption('--out <file>', 'gets zero-based i-j links, a line for each sentence pair')
  .option('--tokenized', 'take tokens as they stand between spaces')
  .addOption(
    new Option('--symmetrization <name>', 'how links are chosen').choices(SYMMETRIZATIONS).default('agreement'),
  )
  .option('--confidence', 'write each link as i-j:confidence')
  .option('--tokens <file>', 'gets the tokens that the links count, as a ||| b')
  .option('--source-lang <tag>', 'the first language, such as en')
  .option('--target-lang <tag>', 'the second language, such as yo')
  .option('--project <file>', 'a project whose anchors, verdicts and vectors serve as clues')
  .action(async (first: string, second: string | undefined, { sourceLang, targetLang, ...options }: LinkOptions) => {
    const parallel = second === undefined ? [first] : [first, second];
    const languages = { source: sourceLang, target: targetLang };
    const report = await runJob('link', { ...options, parallel, languages }, new TerminalTask());
    print(
      options,
      report,
      ({ links, pairs, skipped, out }) =>
        `Wrote ${links} links for ${pairs} sentence pairs to ${out}${skipped ? `; skipped ${skipped}` : ''}.`,
    );
  });

const mine = command(
  'mine <project> <source-text> <target-text>',
  'find sentences that translate each other in two texts',
)
  .requiredOption('--out <file>', 'gets source, target and score, separated by tabs')
  .option('--min-length <n>', 'least characters in a sentence', wholeNumber(1), DEFAULT_MINING.minLength)
  .option('--max-length <n>', 'most characters in a sentence', wholeNumber(1), DEFAULT_MINING.maxLength)
  .option('--threshold <score>', 'least score of a pair, from 0 to 1', probability, DEFAULT_MINING.threshold)
  .action(
    async (
      project: string,
      source: string,
      target: string,
      options: MiningOptions & { out: string; json?: boolean },
    ) => {
      const texts = { source: [source], target: [target] };
      const report = await runJob('mine', { ...options, project, texts }, new TerminalTask());
      print(
        options,
        report,
        ({ pairs, sentences, out }) =>
          `Found ${pairs} pairs among ${sentences.source} and ${sentences.target} sentences, and wrote them to ${out}.`,
      );
    },
  );

export const parallelCommands: Command[] = [link, mine];
