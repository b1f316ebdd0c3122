import type { HubnessProfile, HubnessReport } from '../protocol/diagnostics';
import type {
  Calibration,
  ComparisonReport,
  Difference,
  EvaluationReport,
  Interval,
  Miss,
  Precision,
  SentenceReport,
  SimilarityReport,
  WordReport,
} from '../protocol/evaluation';
import { table } from './table';

const HUBS_SHOWN = 10;
const PRECISION_HEADINGS = ['P@1', '95% interval', 'P@5', 'P@10', 'MRR'];

const points = (value: number): string => value.toFixed(2);
const range = ([low, high]: Interval, digits = 1): string => `${low.toFixed(digits)} to ${high.toFixed(digits)}`;
const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');

function precisionCells({ p1, p1Interval, p5, p10, mrr }: Precision): string[] {
  return [points(p1), range(p1Interval), points(p5), points(p10), points(mrr)];
}

export function describeEvaluation(report: EvaluationReport, errors: number): string {
  if (report.kind === 'similarity') return describeSimilarity(report);
  return report.kind === 'sentences' ? describeSentences(report) : describeWords(report, errors);
}

function describeWords(report: WordReport, errors: number): string {
  const { words, listed, coverage, leaked, retrieval, bands, calibration } = report;
  return paragraphs(
    `${words} of ${listed} headwords scored with "${retrieval}" retrieval. ` +
      `Coverage ${points(coverage)}%; ${leaked} left out as anchors.`,
    table([
      ['Frequency rank', 'Words', ...PRECISION_HEADINGS],
      ['all', words, ...precisionCells(report)],
      ...bands.map((band) => [`${band.from} to ${band.to}`, band.words, ...precisionCells(band)]),
    ]),
    calibration && describeCalibration(calibration),
    errors > 0 && report.errors.length > 0 && describeMisses(report.errors, errors),
  );
}

function describeCalibration({ error, auroc, cslsAuroc }: Calibration): string {
  const separation =
    auroc === undefined ? '' : `, AUROC ${auroc.toFixed(3)} (the CSLS score: ${cslsAuroc?.toFixed(3)})`;
  return `Confidence of the first proposal: calibration error ${error.toFixed(3)}${separation}.`;
}

function describeMisses(misses: Miss[], limit: number): string {
  const rows = misses
    .slice(0, limit)
    .map(({ headword, expected, proposed }) => [headword, expected.join(', '), proposed.slice(0, 3).join(', ')]);
  return table([[`Wrong (${rows.length} of ${misses.length})`, 'Expected', 'Proposed'], ...rows]);
}

function describeSimilarity({ pairs, listed, coverage, pearson, pearsonInterval, spearman }: SimilarityReport): string {
  return paragraphs(
    `${pairs} of ${listed} pairs scored. Coverage ${points(coverage)}%.`,
    table([
      ['Pearson', '95% interval', 'Spearman'],
      [pearson.toFixed(3), range(pearsonInterval, 3), spearman.toFixed(3)],
    ]),
  );
}

function describeSentences(report: SentenceReport): string {
  const { sentences, listed, coverage, leaked, retrieval, bleu } = report;
  return paragraphs(
    `${sentences} of ${listed} sentences scored with "${retrieval}" retrieval. ` +
      `Coverage ${points(coverage)}%; ${leaked} left out as the project's own parallel text.`,
    table([
      [...PRECISION_HEADINGS, 'BLEU'],
      [...precisionCells(report), points(bleu)],
    ]),
  );
}

export function describeComparison(report: ComparisonReport): string {
  const { words, listed, leaked, conditions, differences, interaction } = report;
  const tests = differences.map(({ first, second, ...test }) => [
    `${second + 1} less ${first + 1}`,
    ...testCells(test),
  ]);
  if (interaction) tests.push([interaction.factors.join(' × '), ...testCells(interaction)]);
  return paragraphs(
    `Scored on the ${words} of ${listed} headwords that all conditions cover; ${leaked} left out as anchors.`,
    table([
      ['', 'Condition', ...PRECISION_HEADINGS, 'Coverage', 'Health'],
      ...conditions.map((condition, position) => [
        position + 1,
        condition.name,
        ...precisionCells(condition),
        points(condition.coverage),
        condition.runs
          .map(({ health, p1 }, _, runs) => (runs.length > 1 ? `${health} ${points(p1)}` : health))
          .join(', '),
      ]),
    ]),
    tests.length > 0 && table([['Paired test', 'P@1 difference', '95% interval', 'p', 'p (Holm)'], ...tests]),
  );
}

function testCells({ difference, interval, p, adjustedP }: Difference): string[] {
  const chance = (value: number): string => (value < 0.001 ? '<0.001' : value.toFixed(3));
  return [points(difference), range(interval), chance(p), chance(adjustedP)];
}

export function describeHubness({ headwords, candidates, nn, csls }: HubnessReport): string {
  const row = (name: string, cell: (profile: HubnessProfile) => string): string[] => [name, cell(nn), cell(csls)];
  const hubRow = (place: number): string[] =>
    row(place === 0 ? 'Largest hubs' : '', ({ hubs }) => {
      const hub = hubs.at(place);
      return hub ? `${hub.word} (${hub.count})` : '';
    });
  return paragraphs(
    `How often each of the ${candidates} most frequent candidates is among the ten nearest ` +
      `of the ${headwords} most frequent headwords.`,
    table([
      ['', 'Cosine', 'CSLS'],
      row('Skewness', ({ skewness }) => points(skewness)),
      row('Never retrieved', ({ neverRetrieved }) => `${points(neverRetrieved)}%`),
      ...nn.hubs.slice(0, HUBS_SHOWN).map((_, place) => hubRow(place)),
    ]),
  );
}
