import type { Command } from 'commander';
import { basename } from 'node:path';
import { runJob } from '../engine/jobs';
import { describePlace } from '../protocol/errors';
import { AUDIT_FINDINGS, type SpellingAudit, type TrainingSummary } from '../protocol/text';
import { command, wholeNumber } from './options';
import { print, TerminalTask } from './output';
import { table } from './table';

const SPLIT_WORDS_PRINTED = 10;
const SPELLINGS_PRINTED = 5;

interface Options {
  json?: boolean;
  lang: string;
}

function textCommand(name: string, description: string): Command {
  return command(`${name} <text...>`, description).option(
    '--lang <tag>',
    'the language of the text, such as yo',
    'und',
  );
}

const train = textCommand('train', 'train word vectors on text files or folders')
  .requiredOption('--out <file>', 'the .vec file to write')
  .option('--dim <n>', 'dimensions of each vector (default: 100)', wholeNumber(2))
  .option('--max-words <n>', 'the most words and phrases to write (default: 200000)', wholeNumber(2))
  .action(async (texts: string[], options: Options & { out: string; dim?: number; maxWords?: number }) => {
    const { out, lang: language, dim: dimensions, maxWords } = options;
    print(
      options,
      await runJob('train', { texts, out, language, dimensions, maxWords }, new TerminalTask()),
      describeTraining,
    );
  });

const audit = textCommand('audit', 'check the spelling and encoding of text files or folders').action(
  async (texts: string[], options: Options) => {
    const task = new TerminalTask();
    const report = await runJob('audit', { texts, language: options.lang }, task);
    print(options, { ...report, warnings: task.warnings }, describeAudit);
  },
);

export const textCommands = [train, audit];

function describeTraining({ out, tokens, words, phrases, dimensions }: TrainingSummary): string {
  return `Wrote ${out}: ${words - phrases} words and ${phrases} phrases in ${dimensions} dimensions, from ${tokens} running words.`;
}

function describeAudit({ files, splitWords, advice }: SpellingAudit): string {
  const counts = table([
    ['File', 'Words', 'Marked', ...AUDIT_FINDINGS.map(({ label }) => label)],
    ...files.map((audit) => [
      basename(audit.file),
      audit.tokens,
      `${audit.toneMarked.toFixed(1)}%`,
      ...AUDIT_FINDINGS.map(({ name }) => audit[name].count),
    ]),
  ]);
  const examples = AUDIT_FINDINGS.flatMap(({ name, label }) =>
    files
      .toSorted((a, b) => b[name].count - a[name].count)
      .flatMap((audit) => audit[name].examples)
      .slice(0, 1)
      .map(({ text, place }) => `${label}, such as "${text}": ${describePlace(place)}`),
  );
  const split = splitWords.examples.slice(0, SPLIT_WORDS_PRINTED).map(
    ({ spellings }) =>
      `  ${spellings
        .slice(0, SPELLINGS_PRINTED)
        .map(({ word, count }) => `${word} ${count}`)
        .join(', ')}`,
  );
  if (split.length > 0) split.unshift('Most often split across spellings:');
  return [[counts], examples, split, advice]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
