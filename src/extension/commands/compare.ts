import { basename } from 'node:path';
import { bothSidesInTurn } from '../../protocol/sides';
import { runWithProgress } from '../progress';
import { choicesOf, METHOD_WORDING, NORMALIZATION_WORDING, RETRIEVAL_WORDING } from '../prompts/choices';
import { browse, namesOf, pathChoice, VECTORS, workspaceFiles } from '../prompts/files';
import { Interview } from '../prompts/interview';
import { askSide } from '../prompts/side';
import { onProject } from './command';
import { askTestSet } from './evaluate';

const SEEDS = 3;

export const compare = onProject(async (project, { workbenches }) => {
  const { settings, languages } = await project.review.overview();
  const { normalize, method } = settings.options;
  const request = await Interview.run('Compare Conditions', async (ask) => ({
    test: await askTestSet(ask),
    side: await askSide(ask, 'Which language is asked?', languages),
    vectors: await bothSidesInTurn((side) => askVectors(ask, languages[side].name, settings.inputs[side])),
    normalizations: await ask.pickMany(
      'Normalisations',
      'Tick each to try',
      choicesOf(NORMALIZATION_WORDING, normalize),
    ),
    methods: await ask.pickMany('Methods', 'Tick each to try', choicesOf(METHOD_WORDING, method)),
    retrievals: await ask.pickMany('Rankings', 'Tick each to try', choicesOf(RETRIEVAL_WORDING, 'csls')),
  }));
  const conditions = { ...request, settings, rounds: [], seeds: SEEDS };
  const report = await runWithProgress(project, 'compare', conditions);
  const title = `Conditions compared on ${basename(request.test)}`;
  (await workbenches.show(project)).tell('showResults', { kind: 'comparison', title, report });
});

/** Empty for the project's own vectors. */
async function askVectors(ask: Interview, language: string, own: string[]): Promise<string[]> {
  const chosen = await ask.pick<string[] | 'workspace'>(`${language} vectors`, `Should the ${language} vectors vary?`, [
    { label: "The project's own", description: namesOf(own), value: [] },
    { label: 'Several files in the workspace…', value: 'workspace' },
    { label: '$(go-to-file) Browse…', value: () => browse({ title: `${language} vectors`, canSelectMany: true }) },
  ]);
  if (chosen !== 'workspace') return chosen;
  const files = await workspaceFiles(VECTORS.extensions);
  const choices = files.map((file) => ({ ...pathChoice('file', file), picked: own.includes(file) }));
  return (await ask.pickMany(`${language} vector files`, 'Tick each to try', choices)).flat();
}
