import { range } from '../../compute/matrix';
import { Project } from '../../project/project';
import type { HubnessReport } from '../../protocol/diagnostics';
import type { JobRequest } from '../../protocol/jobs';
import { bothSides, otherSide, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { HUBNESS_NEIGHBOURS, hubnessProfile } from '../../retrieval/hubness';
import { SharedSpace } from '../../retrieval/shared-space';
import type { Model } from '../model/model';
import { currentModel } from '../model/store';

/** The time grows with the square of this, and a reviewer meets few words beyond it. */
const MAX_WORDS = 30_000;

export async function hubness({ project: file, side }: JobRequest<'hubness'>, task: Task): Promise<HubnessReport> {
  const model = await currentModel(await Project.open(file), task);
  const { health, reason } = model.summary;
  if (health === 'failed') task.warn(`This alignment failed, so its hubs say little. ${reason}`);
  return model.remember(`hubness-${side}`, MAX_WORDS, () => measure(model, side, task));
}

async function measure(model: Model, side: Side, task: Task): Promise<HubnessReport> {
  const { vectors, mapping } = model.space;
  const space = new SharedSpace(
    bothSides((each) => vectors[each].slice(0, MAX_WORDS)),
    mapping,
  );
  const [headwords, candidates] = [side, otherSide(side)].map((each) =>
    model.vocabularies[each].words.slice(0, MAX_WORDS),
  );
  const rows = range(headwords.length);
  task.report({ stage: 'Looking for hubs', fraction: 0 });
  const nn = hubnessProfile(await space.cosine(side, rows, HUBNESS_NEIGHBOURS), headwords, candidates);
  task.report({ stage: 'Looking for hubs', fraction: 1 / 3 });
  const csls = hubnessProfile(await space.inCslsOrder(side, rows, HUBNESS_NEIGHBOURS), headwords, candidates);
  return { revision: model.summary.revision, headwords: headwords.length, candidates: candidates.length, nn, csls };
}
