import { percent } from '../../evaluate/statistics';
import { joinGlosses } from '../../evaluate/word-by-word';
import { writeOutput } from '../../formats/files/output-file';
import { readLines } from '../../formats/text/lines';
import { readTextLines } from '../../formats/text/text-lines';
import { readLexicon } from '../../project/lexicon';
import { guardOutput } from '../../project/output-guard';
import { Project } from '../../project/project';
import { inputError, toAfaraError } from '../../protocol/errors';
import type { Gloss, GlossedFile } from '../../protocol/evaluation';
import type { JobRequest } from '../../protocol/jobs';
import { fromSide, type Side } from '../../protocol/sides';
import type { Task } from '../../protocol/task';
import { repairSpelling } from '../../text/repair';
import { currentModel } from '../model/store';
import { Glosser } from './glosser';

export async function gloss(request: JobRequest<'gloss'>, task: Task): Promise<Gloss> {
  const project = await Project.open(request.project);
  const text = 'text' in request ? request.text : await readWhole(request.file, task);
  const glosser = await openGlosser(project, request.side, task);
  const [pieces] = await glosser.gloss([repairSpelling(text, project.languages[request.side])]);
  return { translation: joinGlosses(pieces), pieces };
}

export async function glossFile(request: JobRequest<'glossFile'>, task: Task): Promise<GlossedFile> {
  const { side, file, out } = request;
  const project = await Project.open(request.project);
  await guardOutput(out, [file], project);
  const glosser = await openGlosser(project, side, task);
  let [sentences, words, translated] = [0, 0, 0];

  async function* parallelText(): AsyncGenerator<string> {
    for await (const lines of readTextLines([file], task, project.languages[side])) {
      const texts = lines.map(({ text }) => text.replaceAll('\t', ' ').trim());
      let rows = '';
      for (const [line, pieces] of (await glosser.gloss(texts)).entries()) {
        const found = pieces.filter(({ status }) => status);
        if (found.length === 0) continue;
        const { source, target } = fromSide(side, texts[line], joinGlosses(pieces));
        rows += `${source}\t${target}\n`;
        sentences++;
        words += found.length;
        translated += found.filter((piece) => piece.gloss).length;
      }
      yield rows;
    }
    if (sentences === 0) throw inputError({ file }, 'This holds no words.', 'Choose a text file.');
  }

  await writeOutput(out, parallelText());
  return { out, sentences, coverage: percent(translated / words) };
}

async function openGlosser(project: Project, side: Side, task: Task): Promise<Glosser> {
  const model = await currentModel(project, task).catch((thrown: unknown) => {
    const { kind, message } = toAfaraError(thrown);
    if (kind !== 'input') throw thrown;
    task.warn(`Only checked entries are used. ${message}`);
    return undefined;
  });
  if (model?.summary.health === 'failed')
    task.warn(`The alignment failed, so only checked entries and anchors are used. ${model.summary.nextStep}`);
  return new Glosser(await readLexicon(project, task), model, { side, retrieval: 'best' });
}

async function readWhole(file: string, task: Task): Promise<string> {
  const batches: string[][] = [];
  for await (const { lines } of readLines(file, task)) batches.push(lines);
  return batches.flat().join('\n');
}
