import type { ImportRequest, ImportSummary, ReadingChoices, TablePreview } from '../../../protocol/exchange';
import type { LanguageInfo } from '../../../protocol/review';
import { bothSidesInTurn, SIDES, type Sides } from '../../../protocol/sides';
import { counted } from '../../../protocol/wording';
import { runWithProgress } from '../../progress';
import type { OpenProject } from '../../projects/open-project';
import { fileChoices, WORD_LISTS } from '../../prompts/files';
import { Interview, type Choice } from '../../prompts/interview';
import { askSide } from '../../prompts/side';
import { onProject } from '../command';
import { describeCounts, reportImport } from './import-report';

type Next = 'import' | 'columns' | 'sheet' | 'side';
const ROWS_PREVIEWED = 4;

export const importWordList = onProject(async (project, { reviewer, reports }) => {
  const languages = await project.languages();
  const request = await Interview.run('Import Word List', async (ask) => {
    const kinds = [{ ...WORD_LISTS, single: true }];
    const [file] = await ask.pick('File', 'A spreadsheet, word list, LIFT or Toolbox file', () => fileChoices(kinds));
    return confirmReading(ask, project, languages, { project: project.file, file });
  });
  const summary = await reviewer.sign((reviewer) => runWithProgress(project, 'importFile', { ...request, reviewer }));
  await reportImport(reports, project, request.file, summary);
});

/** Shows how the file would be read, and again after each correction, until the user says to import it. */
async function confirmReading(
  ask: Interview,
  project: OpenProject,
  languages: Sides<LanguageInfo>,
  request: ImportRequest,
): Promise<ImportRequest> {
  const preview = await ask.once(() => runWithProgress(project, 'previewImport', request));
  const next = await ask.pick('Preview', 'Nothing has been imported yet', nextSteps(preview, languages));
  if (next === 'import') return request;
  const correction = await askCorrection(ask, next, preview.table, languages);
  return confirmReading(ask, project, languages, { ...request, ...correction });
}

function nextSteps(preview: ImportSummary, languages: Sides<LanguageInfo>): Choice<Next>[] {
  const { table, pairs, notAnchors, unusable } = preview;
  const problems = [
    describeCounts(preview),
    notAnchors.length > 0 && `${counted(notAnchors.length, 'pair')} with a word that has no vector`,
    unusable.length > 0 && `${counted(unusable.length, 'row')} with no pair`,
  ];
  const steps: Choice<Next>[] = [
    {
      label: `$(check) Import ${counted(pairs, 'pair')} as checked`,
      detail: problems.filter(Boolean).join(' · '),
      value: 'import',
    },
  ];
  if (!table) return [...steps, { label: '$(arrow-swap) Choose the language of its headwords…', value: 'side' }];
  const { headings, columns, sample, sheet, sheets = [] } = table;
  steps.push({
    label: '$(table) Change the columns…',
    description: SIDES.map((side) => `${languages[side].name} from “${headings[columns[side]]}”`).join(', '),
    detail: sample
      .slice(0, ROWS_PREVIEWED)
      .map((row) => `${row[columns.source] ?? ''} → ${row[columns.target] ?? ''}`)
      .join(' · '),
    value: 'columns',
  });
  if (sheets.length > 1) steps.push({ label: '$(files) Change the sheet…', description: sheet, value: 'sheet' });
  return steps;
}

async function askCorrection(
  ask: Interview,
  part: Next,
  table: TablePreview | undefined,
  languages: Sides<LanguageInfo>,
): Promise<ReadingChoices> {
  if (!table) return { side: await askSide(ask, 'From headwords to glosses', languages) };
  if (part === 'sheet') {
    const sheets = (table.sheets ?? []).map((label) => ({ label, value: label }));
    return { sheet: await ask.pick('Sheet', 'Which sheet holds the words?', sheets), columns: undefined };
  }
  const columns = table.headings.map((label, column) => ({
    label,
    detail: table.sample.map((row) => row[column] ?? '').join(' · '),
    value: column,
  }));
  return {
    columns: await bothSidesInTurn((side) =>
      ask.pick(`${languages[side].name} column`, `Which column holds the ${languages[side].name} words?`, columns),
    ),
  };
}
