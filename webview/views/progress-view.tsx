import type { AlignmentSummary, Changes } from '../../src/protocol/alignment';
import type { ReviewProgress } from '../../src/protocol/review';
import { count, counted, interval, moment, percent } from '../controls/format';
import { Awaited, Figures, Section, Table } from '../controls/page-parts';
import { Button } from '../controls/toolkit';
import { useRequest } from '../controls/use-request';
import { Word, WordLink, WordLinks } from '../controls/word';
import { host } from '../host';
import { axis, Plot } from '../plots/plot';
import { query, showWords } from '../review/cursor';
import { command } from '../state/notices';
import { hasProposals, languageName, overview, version } from '../state/project';

const ESTIMATE_SCOPE =
  'The last figure is how often the first proposal is right for anchors and accepted pairs that were hidden from the alignment. These tend to be easy words, so expect less of the rest.';

export function ProgressView() {
  const { side } = query.value;
  const alignment = overview.value?.alignment;
  const request = useRequest(side, () => host.progress(side), { version: version.value });
  return (
    <Awaited request={request} waiting="Counting…">
      {(progress) => (
        <>
          <Section
            title={`${languageName(side)} headwords`}
            actions={<Button onClick={command('export')}>Export Dictionary</Button>}
          >
            <Totals progress={progress} estimate={alignment?.estimate} />
            {alignment?.estimate && <p class="meaning">{ESTIMATE_SCOPE}</p>}
          </Section>
          {progress.frequentMissing.length > 0 && (
            <Section
              title="Frequent words still missing"
              meaning="Readers meet these most often, so checking them next covers the most text."
              actions={
                <Button onClick={() => showWords(side, progress.frequentMissing, 'frequent, still missing')}>
                  Review These
                </Button>
              }
            >
              <WordLinks side={side} words={progress.frequentMissing} />
            </Section>
          )}
          {progress.estimates.length > 1 && <Estimates estimates={progress.estimates} />}
          <div class="side-by-side">
            {alignment?.changes && hasProposals.value && <LastChanges {...alignment.changes} />}
            {alignment && alignment.misfits.length > 0 && <Misfits {...alignment} />}
          </div>
          {alignment && <Alignment {...alignment} />}
        </>
      )}
    </Awaited>
  );
}

function Totals({ progress, estimate }: { progress: ReviewProgress } & Pick<AlignmentSummary, 'estimate'>) {
  const { checked, headwords, entries, textCovered } = progress;
  return (
    <Figures
      figures={[
        ['Headwords checked', count(checked), `of ${count(headwords)}`],
        ['Accepted pairs', count(entries)],
        [
          'Running text covered',
          percent(textCovered.percent, 1),
          textCovered.estimated ? 'estimated from word ranks' : 'counted in your text',
        ],
        estimate
          ? [
              'Right on known pairs',
              percent(estimate.p1),
              `likely ${interval(estimate.interval, 0)}%, on ${counted(estimate.words, 'headword')}`,
            ]
          : ['Right on known pairs', '–', 'needs more anchors'],
      ]}
    />
  );
}

function Estimates({ estimates }: Pick<ReviewProgress, 'estimates'>) {
  const series = (value: (estimate: (typeof estimates)[number]) => number) =>
    estimates.map((estimate, at) => ({ x: at, y: value(estimate) }));
  const bound = { showLine: true, pointRadius: 0, pointHitRadius: 0, borderWidth: 1, borderDash: [4, 4] };
  const tick = (at: string | number) => {
    const estimate = estimates[Number(at)] as (typeof estimates)[number] | undefined;
    return estimate && [moment(estimate.time), counted(estimate.anchors, 'pair')];
  };
  return (
    <Section
      title="Estimated accuracy over time"
      meaning="It rises partly because the pairs that you accept from the queue are easy ones; to see the true gain, evaluate on a list of your own."
    >
      <Plot
        name="accuracy"
        description={`Estimated accuracy, from ${percent(estimates[0].p1)} to ${percent(estimates.at(-1)?.p1 ?? 0)}`}
        subject={estimates.length}
        configure={(theme) => ({
          type: 'scatter',
          data: {
            datasets: [
              { label: 'Estimate', data: series(({ p1 }) => p1), showLine: true, ...theme.series(0) },
              ...[0, 1].map((end) => ({
                label: '95% interval',
                data: series(({ interval }) => interval[end]),
                borderColor: theme.faint,
                pointStyle: 'line' as const,
                ...bound,
              })),
            ],
          },
          options: {
            scales: {
              x: { max: estimates.length - 1, ticks: { precision: 0, maxTicksLimit: 5, callback: tick } },
              y: axis('Right on known pairs (%)', { grace: '20%' }),
            },
            plugins: {
              legend: { labels: { filter: ({ datasetIndex }) => datasetIndex !== 2 } },
              tooltip: {
                callbacks: { label: ({ dataIndex: at }) => [percent(estimates[at].p1, 1), ...(tick(at) ?? [])] },
              },
            },
          },
        })}
      />
    </Section>
  );
}

function LastChanges({ changed, compared, examples }: Changes) {
  return (
    <Section
      title="What the last refinement changed"
      meaning={`It changed the first proposal for ${count(changed)} of the ${count(compared)} commonest headwords.`}
    >
      {examples.length > 0 && (
        <Table
          label="Changed proposals"
          rows={examples}
          columns={[
            { title: 'Headword', cell: ({ headword }) => <WordLink side="source" word={headword} /> },
            { title: 'Before', cell: ({ before }) => <Word side="target">{before}</Word> },
            { title: 'Now', cell: ({ after }) => <Word side="target">{after}</Word> },
          ]}
        />
      )}
    </Section>
  );
}

function Misfits({ misfits }: AlignmentSummary) {
  return (
    <Section
      title="Accepted pairs that fit worst"
      meaning="These disagree most with the other pairs: look again for a slip, but keep a rare sense that is right."
    >
      <Table
        label="Accepted pairs that fit worst"
        rows={misfits}
        columns={[
          { title: languageName('source'), cell: ({ source }) => <WordLink side="source" word={source} /> },
          { title: languageName('target'), cell: ({ target }) => <WordLink side="target" word={target} /> },
          { title: 'Similarity', numeric: true, cell: ({ cosine }) => cosine.toFixed(2) },
        ]}
      />
    </Section>
  );
}

function Alignment({ health, reason, nextStep, words, anchors, warnings }: AlignmentSummary) {
  return (
    <Section
      title={health === 'failed' ? 'The alignment failed' : `The alignment is ${health}`}
      meaning={`${reason} ${nextStep}`}
      actions={<Button onClick={command('align')}>Align Again</Button>}
    >
      <Figures
        figures={[
          [`${languageName('source')} words`, count(words.source)],
          [`${languageName('target')} words`, count(words.target)],
          ['Anchors used', count(anchors.used), anchors.skipped ? `${count(anchors.skipped)} skipped` : undefined],
        ]}
      />
      <ul class="warnings">
        {warnings.map((warning) => (
          <li>{warning}</li>
        ))}
      </ul>
    </Section>
  );
}
