import { alignWords } from '../../corpus/word-alignment/aligner';
import { chooseLinks, type Link } from '../../corpus/word-alignment/symmetrize';
import { writeOutput } from '../../formats/files/output-file';
import { guardOutput } from '../../project/output-guard';
import { Project } from '../../project/project';
import { bothSides } from '../../protocol/sides';
import { listingWarnings } from '../../protocol/task';
import { Language } from '../../text/language';
import type { Job } from '../jobs';
import { readBitext } from './bitext';

export const link: Job<'link'> = async (request, task) => {
  const { parallel, out, tokenized, symmetrization = 'agreement' } = request;
  const project = request.project === undefined ? undefined : await Project.open(request.project);
  await guardOutput(out, parallel, project);
  if (request.tokens) await guardOutput(request.tokens, [...parallel, out], project);
  const languages = bothSides(
    (side) => new Language(request.languages?.[side] ?? project?.settings.languages[side] ?? 'und'),
  );
  const knowledge = project && (await (await import('./project-clues')).loadProjectClues(project, task));

  const reading = listingWarnings(task);
  const tokenLines: string[] = [];
  const bitext = await readBitext(parallel, languages, reading, {
    tokenized,
    vocabularies: knowledge?.vocabularies,
    visit: request.tokens
      ? ({ source, target }) => tokenLines.push(`${source.join(' ')} ||| ${target.join(' ')}\n`)
      : undefined,
  });

  const clues = (await knowledge?.cluesFor(bitext)) ?? {};
  const describe = ({ source, target, confidence }: Link): string =>
    request.confidence ? `${source}-${target}:${confidence.toFixed(2)}` : `${source}-${target}`;
  const lines: string[] = [];
  let [links, skipped] = [0, 0];
  alignWords(bitext, clues, task, (_, posteriors) => {
    const chosen = chooseLinks(posteriors, symmetrization);
    lines.push(`${chosen.map(describe).join(' ')}\n`);
    links += chosen.length;
    if (posteriors.lengths.source === 0) skipped++;
  });
  await writeOutput(out, lines.join(''));
  if (request.tokens) await writeOutput(request.tokens, tokenLines.join(''));
  return { out, pairs: lines.length - skipped, skipped, links, warnings: reading.warnings };
};
