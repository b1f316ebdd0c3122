import { basename } from 'node:path';
import type { ImportSummary } from '../../../protocol/exchange';
import { counted } from '../../../protocol/wording';
import { markdownTable } from '../../markdown';
import { announce } from '../../messages';
import type { OpenProject } from '../../projects/open-project';
import { lineLink, type Reports } from '../../reports';
import { runCommand } from '../command';

const PROBLEMS = [
  ['unusable', 'Rows that give no pair', 'These are not imported.'],
  ['conflicts', 'Rows that go against an earlier verdict', 'An earlier verdict is never overridden.'],
  [
    'notAnchors',
    'Rows that cannot be anchors',
    'These are entries all the same, and need no mending. They cannot guide the alignment, since a word has no vector when the text holds it seldom or never, or spells it another way.',
  ],
] as const;
/** A workbook's rows, or a folder's, are no lines that an editor could show. */
const TEXT_FILE = /\.(csv|tsv|txt|lift|sfm|db|jsonl)$/i;

export function describeCounts({ added, known }: ImportSummary): string {
  return counted(added, 'new verdict') + (known > 0 ? `, ${known.toLocaleString('en')} known already` : '');
}

/** Says what came in, and lists each row that did not or that cannot be an anchor. */
export async function reportImport(
  reports: Reports,
  project: OpenProject,
  file: string,
  summary: ImportSummary,
): Promise<void> {
  const whose = summary.reviewer ? ` as ${summary.reviewer}’s` : '';
  const message = `Imported ${basename(file)}${whose}: ${describeCounts(summary)}.`;
  announce(message, summary.warnings, { 'Open Workbench': runCommand('openWorkbench', project.uri) });
  const isText = TEXT_FILE.test(file);
  const sections = PROBLEMS.filter(([kind]) => summary[kind].length > 0).flatMap(([kind, title, meaning]) => [
    `## ${title} (${summary[kind].length})`,
    meaning,
    markdownTable(
      ['Line', 'Row', 'Why'],
      summary[kind].map(({ line, text, reason }) => [isText ? lineLink({ file, line }) : line, text, reason]),
    ),
  ]);
  if (sections.length > 0)
    await reports.show(`Import of ${basename(file)}`, [`${describeCounts(summary)}.`, ...sections]);
}
