import { Project } from '../../project/project';
import type { EvaluationReport, EvaluationRequest } from '../../protocol/evaluation';
import type { Task } from '../../protocol/task';
import { currentModel } from '../model/store';
import { scoreIdenticalWords, scoreWordList } from './words';

export async function evaluate(request: EvaluationRequest, task: Task): Promise<EvaluationReport> {
  const project = await Project.open(request.project);
  const model = await currentModel(project, task);
  const { revision, health, reason } = model.summary;
  if (health === 'failed') task.warn(`This alignment failed, and is scored all the same. ${reason}`);
  const heading = { revision, health, side: request.side };
  switch (request.kind) {
    case 'words':
      return { ...heading, ...(await scoreWordList(model, request, task)) };
    case 'identical':
      return { ...heading, ...(await scoreIdenticalWords(project, model, request, task)) };
    case 'similarity':
      return { ...heading, ...(await (await import('./similarity')).scoreSimilarity(model, request.file, task)) };
    case 'sentences':
      return { ...heading, ...(await (await import('./sentences')).scoreSentences(project, model, request, task)) };
  }
}
