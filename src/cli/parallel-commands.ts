import { InvalidArgumentError, Option, type Command } from 'commander';
import { runJob } from '../engine/jobs';
import { DEFAULT_MINING, SYMMETRIZATIONS, type LinkRequest, type MiningOptions } from '../protocol/parallel';
import { command, print, TerminalTask, wholeNumber } from './output';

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

export const parallelCommands: Command[] = [link];
