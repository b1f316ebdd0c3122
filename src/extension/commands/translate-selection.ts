import type { GlossPiece } from '../../protocol/evaluation';
import { otherSide } from '../../protocol/sides';
import { escapeMarkdown, markdownTable } from '../markdown';
import { runWithProgress } from '../progress';
import { Interview } from '../prompts/interview';
import { askSide } from '../prompts/side';
import { describeStatus } from '../reading/hover-text';
import { onProject } from './command';
import { likelySide, selectedText } from './selection';

export const translateSelection = onProject(async (project, { reports }) => {
  const text = selectedText();
  const [languages, likely] = await Promise.all([project.languages(), likelySide(project, text)]);
  const side = await Interview.run('Translate Word by Word', (ask) =>
    askSide(ask, 'Which language is the selection in?', languages, likely),
  );
  const gloss = await runWithProgress(project, 'gloss', { project: project.file, side, text });
  const distinct = new Map(gloss.pieces.map((piece) => [piece.text, piece]));
  await reports.show(
    'Word by word',
    [
      ...gloss.translation.split('\n').map((line) => escapeMarkdown(line.trim())),
      markdownTable(
        [languages[side].name, languages[otherSide(side)].name, 'Status'],
        [...distinct.values()].flatMap(rowOf),
      ),
    ],
    { beside: true },
  );
});

function rowOf({ text, gloss = '', status, confidence }: GlossPiece): string[][] {
  if (!status) return [];
  return [status === 'unknown' ? [text, '', 'unknown'] : [text, gloss, describeStatus(status, confidence)]];
}
