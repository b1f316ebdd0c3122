import { AUDIT_FINDINGS, type FileAudit, type SpellingAudit } from '../../protocol/text';
import { counted } from '../../protocol/wording';
import { escapeMarkdown, markdownTable } from '../markdown';
import { runWithProgress } from '../progress';
import { shortPath } from '../prompts/files';
import { askTextAndLanguage } from '../prompts/inputs';
import { Interview } from '../prompts/interview';
import { lineLink } from '../reports';
import type { Command } from './command';

export const audit: Command = async ({ projects, reports }) => {
  const request = await Interview.run('Audit Spelling', askTextAndLanguage);
  const found = await runWithProgress(projects.spareEngine, 'audit', request);
  await reports.show('Spelling audit', [
    'Your files are not changed.',
    found.advice.map((advice) => `- ${escapeMarkdown(advice)}`).join('\n'),
    '## Files',
    markdownTable(['File', 'Words', 'Marked', ...AUDIT_FINDINGS.map(({ label }) => label)], found.files.map(rowOf)),
    ...examples(found),
    ...splitWords(found),
  ]);
};

function rowOf(audited: FileAudit): (string | number)[] {
  const { file, tokens, toneMarked } = audited;
  return [
    shortPath(file),
    tokens,
    `${toneMarked.toFixed(1)}%`,
    ...AUDIT_FINDINGS.map(({ name }) => audited[name].count),
  ];
}

function splitWords({ splitWords: { count, examples }, words }: SpellingAudit): string[] {
  if (count === 0) return [];
  const lines = examples.map(({ spellings }) => spellings.map(({ word, count }) => `${word} (${count})`).join(', '));
  return [
    '## Words split across spellings',
    `${counted(count, 'word')} of ${words.toLocaleString('en')} occur both with and without their marks. These lose the most. Spellings in one line may also be different words:`,
    lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n'),
  ];
}

function examples({ files }: SpellingAudit): string[] {
  return AUDIT_FINDINGS.flatMap(({ name, label }) => {
    const rows = files
      .flatMap((audited) => audited[name].examples)
      .map(({ text, place }) => [text, shortPath(place.file), lineLink(place)]);
    return rows.length > 0 ? [`## ${label}`, markdownTable(['As written', 'File', 'Line'], rows)] : [];
  });
}
