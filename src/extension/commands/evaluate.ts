import type { Evaluation } from '../../protocol/evaluation';
import { runWithProgress } from '../progress';
import { choicesOf, RETRIEVAL_WORDING } from '../prompts/choices';
import { fileChoices, namesOf, WORD_LISTS } from '../prompts/files';
import { askParallelText } from '../prompts/inputs';
import { Interview } from '../prompts/interview';
import { askSide } from '../prompts/side';
import { onProject } from './command';

const KINDS: Record<Evaluation['kind'], { label: string; detail: string }> = {
  words: { label: 'Word translation', detail: 'How often the proposals match a list of right answers.' },
  similarity: { label: 'Word similarity', detail: "How well closeness agrees with people's scores for word pairs." },
  sentences: { label: 'Sentence retrieval', detail: 'How often a sentence finds its translation, and BLEU.' },
  identical: { label: 'Identical words', detail: 'For two spaces of one language: how often a word finds itself.' },
};

const SENTENCE_RETRIEVAL_WORDING = {
  ...RETRIEVAL_WORDING,
  best: { ...RETRIEVAL_WORDING.best, detail: 'For the word-by-word translation. Sentences are then found by CSLS.' },
};

export const evaluate = onProject(async (project, { workbenches }) => {
  const languages = await project.languages();
  const request = await Interview.run('Evaluate', async (ask) => {
    const evaluation = await askEvaluation(ask);
    if (evaluation.kind === 'similarity') return { ...evaluation, side: 'source', retrieval: 'nn' } as const;
    const side = await askSide(ask, 'Which language is asked?', languages);
    const wording = evaluation.kind === 'sentences' ? SENTENCE_RETRIEVAL_WORDING : RETRIEVAL_WORDING;
    const retrieval = await ask.pick('Ranking', 'How should answers be ranked?', choicesOf(wording));
    return { ...evaluation, side, retrieval };
  });
  const report = await runWithProgress(project, 'evaluate', { ...request, project: project.file });
  const files = 'file' in request ? [request.file] : 'files' in request ? request.files : [];
  const title = [KINDS[request.kind].label, namesOf(files)].filter(Boolean).join(': ');
  (await workbenches.show(project)).tell('showResults', { kind: 'evaluation', title, report });
});

async function askEvaluation(ask: Interview): Promise<Evaluation> {
  const kind = await ask.pick('Measure', 'What should be measured?', choicesOf(KINDS));
  switch (kind) {
    case 'words':
      return { kind, file: await askTestSet(ask), calibration: true };
    case 'similarity':
      return { kind, file: await askTestSet(ask, 'Lines of source word, target word and score') };
    case 'sentences':
      return { kind, files: await askParallelText(ask, false) };
    case 'identical':
      return { kind };
  }
}

export async function askTestSet(
  ask: Interview,
  placeholder = 'A list of right answers. Words that are also anchors are left out and counted',
): Promise<string> {
  const [file] = await ask.pick('Test set', placeholder, () => fileChoices([{ ...WORD_LISTS, single: true }]));
  return file;
}
