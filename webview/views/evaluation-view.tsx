import type { ComponentChildren } from 'preact';
import type { EvaluationReport, SentenceReport, SimilarityReport } from '../../src/protocol/evaluation';
import { count, interval, percent } from '../controls/format';
import { EmptyState, Figures, Section } from '../controls/page-parts';
import { Button } from '../controls/toolkit';
import { command } from '../state/notices';
import { revision } from '../state/project';
import { results } from '../state/view';
import { Comparison } from './comparison';
import { PrecisionFigures, sample, WordResults } from './word-results';

export function EvaluationView() {
  const shown = results.value;
  const actions = [
    <Button appearance={shown ? 'secondary' : 'primary'} onClick={command('evaluate')}>
      Evaluate
    </Button>,
    <Button onClick={command('compare')}>Compare Conditions</Button>,
  ];
  if (!shown)
    return (
      <EmptyState
        icon="beaker"
        title="Nothing has been evaluated yet"
        text="Score the proposals against a word list that you trust, or compare vector files and methods on it."
      >
        {actions}
      </EmptyState>
    );
  if (shown.kind === 'comparison') return <Comparison {...shown} actions={actions} />;
  return <Evaluation {...shown} actions={actions} />;
}

const MEANINGS: Record<EvaluationReport['kind'], string> = {
  words:
    'How often a listed translation is the first proposal, or among the first five or ten; a right answer that the list lacks counts as wrong, so read the errors.',
  identical:
    'How often a word finds itself in the other space; a low score means that the two texts use it differently.',
  similarity:
    'How closely the distances between words follow people’s ratings, from −1 to 1; trust a difference only when the intervals are apart.',
  sentences:
    'How often a sentence finds its own translation among all the others; when it is high, sentence pairs can be mined from your texts.',
};

function Evaluation({
  title,
  report,
  actions,
}: {
  title: string;
  report: EvaluationReport;
  actions: ComponentChildren;
}) {
  return (
    <>
      <Section title={title} meaning={MEANINGS[report.kind]} actions={actions}>
        {report.kind === 'similarity' ? <Similarity {...report} /> : <PrecisionFigures {...report} />}
        {report.kind === 'sentences' && <Sentences {...report} />}
        {'errors' in report && <p>{sample(report.words, 'headword', report)}</p>}
        {report.health === 'failed' && <p>The alignment had failed, so these scores are no better than chance.</p>}
        {report.revision !== revision.value && <p class="faint">The alignment has changed since this evaluation.</p>}
      </Section>
      {'errors' in report && <WordResults report={report} />}
    </>
  );
}

function Similarity({ pearson, pearsonInterval, spearman, pairs, listed, coverage }: SimilarityReport) {
  return (
    <Figures
      figures={[
        ['Pearson', pearson.toFixed(2), `95% interval ${interval(pearsonInterval, 2)}`],
        ['Spearman', spearman.toFixed(2)],
        ['Pairs scored', count(pairs), `${percent(coverage, 1)} of ${count(listed)}`],
      ]}
    />
  );
}

function Sentences(report: SentenceReport) {
  return (
    <>
      <p>{sample(report.sentences, 'sentence', report)}</p>
      <Figures figures={[['Word-by-word translation', report.bleu.toFixed(1), 'BLEU, from 0 to 100']]} />
    </>
  );
}
