import type { Command } from 'commander';
import { stat } from 'node:fs/promises';
import { runJob } from '../engine/jobs';
import { AfaraError } from '../protocol/errors';
import type { Evaluation } from '../protocol/evaluation';
import type { Retrieval } from '../protocol/settings';
import { describeEvaluation, describeHubness } from './evaluation-reports';
import { command, repeated, retrievalOption, sideAsked, wholeNumber } from './options';
import { print, TerminalTask } from './output';

/** Such an argument is taken for a file even when there is none, so that a mistyped name is not translated. */
const TEXT_FILE_NAME = /^\S+\.(txt|md|usfm|tsv|gz)$/i;

interface CommonOptions {
  json?: boolean;
  reverse?: boolean;
}

interface EvaluateOptions extends CommonOptions {
  test?: string;
  similarity?: string;
  sentences?: string[];
  identical?: boolean;
  retrieval: Retrieval;
  calibration?: boolean;
  errors: number;
}

function chosenEvaluation({ test, similarity, sentences, identical, calibration }: EvaluateOptions): Evaluation {
  const chosen: Evaluation[] = [];
  if (test) chosen.push({ kind: 'words', file: test, calibration });
  if (similarity) chosen.push({ kind: 'similarity', file: similarity });
  if (sentences) chosen.push({ kind: 'sentences', files: sentences });
  if (identical) chosen.push({ kind: 'identical' });
  if (chosen.length !== 1)
    throw new AfaraError('usage', 'Give one of --test, --similarity, --sentences and --identical.');
  if (calibration && !test) throw new AfaraError('usage', '--calibration needs --test.');
  return chosen[0];
}

const evaluate = command('evaluate <project>', 'score the alignment on a test file')
  .option('--test <file>', 'word translation: a word list')
  .option('--similarity <file>', 'word similarity: lines of source word, target word and score')
  .option('--sentences <file>', 'sentence retrieval and BLEU: parallel text (give it twice for two files)', repeated)
  .option('--identical', 'two spaces of one language: whether each word finds itself')
  .option('--reverse', 'translate from the target language')
  .addOption(retrievalOption())
  .option('--calibration', 'with --test, also measure how far the confidence can be trusted')
  .option('--errors <n>', 'how many wrong answers to list; --json has them all', wholeNumber(0), 10)
  .action(async (project: string, options: EvaluateOptions) => {
    const request = { ...chosenEvaluation(options), project, side: sideAsked(options), retrieval: options.retrieval };
    const task = new TerminalTask();
    const report = await runJob('evaluate', request, task);
    print(options, { ...report, warnings: task.warnings }, () => describeEvaluation(report, options.errors));
  });

const hubness = command('hubness <project>', 'show which words are the neighbours of far too many others')
  .option('--reverse', 'look for hubs in the source language')
  .action(async (project: string, options: CommonOptions) => {
    const task = new TerminalTask();
    const report = await runJob('hubness', { project, side: sideAsked(options) }, task);
    print(options, { ...report, warnings: task.warnings }, describeHubness);
  });

const gloss = command('gloss <project> <text...>', 'translate words, or a text file, word by word')
  .option('--reverse', 'translate from the target language')
  .option('--out <file>', 'write each line of the text file beside its translation, as parallel text')
  .action(async (project: string, words: string[], options: CommonOptions & { out?: string }) => {
    const [side, task, text] = [sideAsked(options), new TerminalTask(), words.join(' ')];
    if (options.out) {
      const written = await runJob('glossFile', { project, side, file: text, out: options.out }, task);
      print(options, { ...written, warnings: task.warnings }, ({ out, sentences, coverage }) => {
        return `Wrote ${sentences} sentence pairs to ${out}; ${coverage}% of the words were translated.`;
      });
    } else {
      const isFile = TEXT_FILE_NAME.test(text) || (await stat(text).catch(() => undefined))?.isDirectory() === false;
      const result = await runJob('gloss', { project, side, ...(isFile ? { file: text } : { text }) }, task);
      print(options, { ...result, warnings: task.warnings }, ({ translation }) => translation);
    }
  });

export const evaluationCommands: Command[] = [evaluate, hubness, gloss];
