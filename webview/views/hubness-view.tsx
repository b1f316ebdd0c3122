import type { HubnessProfile, HubnessReport } from '../../src/protocol/diagnostics';
import { otherSide, type Side } from '../../src/protocol/sides';
import { count, quoted, percent } from '../controls/format';
import { Awaited, Figures, Section, Table } from '../controls/page-parts';
import { useRequest } from '../controls/use-request';
import { WordLink, WordLinks } from '../controls/word';
import { host } from '../host';
import { axis, Plot } from '../plots/plot';
import { query, showWords } from '../review/cursor';
import { hasProposals, languageName, revision } from '../state/project';
import { keepingLast } from './kept-answers';
import { NeedsAlignment } from './needs-alignment';

const ATTRACTED_SHOWN = 4;
const RETRIEVALS = [
  ['nn', 'Plain cosine'],
  ['csls', 'CSLS'],
] as const;

const kept = keepingLast<HubnessReport>();

export function HubnessView() {
  return hasProposals.value ? <Hubness side={query.value.side} /> : <NeedsAlignment />;
}

function Hubness({ side }: { side: Side }) {
  const request = useRequest(side, () => kept([side, revision.value], () => host.hubness(side)), {
    version: revision.value,
  });
  return (
    <Awaited request={request} waiting="Counting each word’s neighbours…">
      {(report) => (
        <>
          <Section
            title={`Hubs among ${languageName(otherSide(side))} words`}
            meaning="A hub is near to so many words that it is proposed for all of them; Afara discounts hubs (CSLS), but check the examples before you accept one."
          >
            <Distribution side={side} report={report} />
          </Section>
          <div class="side-by-side">
            {RETRIEVALS.map(([retrieval, title]) => (
              <Profile key={retrieval} side={side} title={title} profile={report[retrieval]} />
            ))}
          </div>
        </>
      )}
    </Awaited>
  );
}

type Bin = HubnessProfile['histogram'][number];
const rangeOf = ({ from, to }: Bin) => (from === to ? String(from) : `${from}–${to}`);

function Distribution({ side, report }: { side: Side; report: HubnessReport }) {
  const histograms = RETRIEVALS.map(([retrieval]) => report[retrieval].histogram);
  const labels = [
    ...new Set(
      histograms
        .flat()
        .sort((a, b) => a.from - b.from)
        .map(rangeOf),
    ),
  ];
  const binAt = (series: number, at: number) => histograms[series].find((bin) => rangeOf(bin) === labels[at]);
  const showBin = (series: number, at: number) =>
    showWords(otherSide(side), binAt(series, at)?.examples ?? [], `near to ${labels[at]} headwords`);
  return (
    <Plot
      name="hubness"
      description="How many words are among the ten nearest of how many headwords, under plain cosine and CSLS"
      subject={report}
      onPick={showBin}
      configure={(theme) => ({
        type: 'bar',
        data: {
          labels,
          datasets: RETRIEVALS.map(([, label], series) => ({
            label,
            data: labels.map((_, at) => binAt(series, at)?.words || null),
            ...theme.series(1 - series),
            pointStyle: 'rect',
            // Hollow bars beside full ones, for those who cannot tell the colours apart.
            ...(series === 0 && { backgroundColor: theme.background, borderWidth: 2 }),
          })),
        },
        options: {
          scales: {
            x: axis(`Times among the ten nearest (N₁₀) of ${count(report.headwords)} headwords`, {
              grid: { display: false },
            }),
            y: axis('Words', {
              type: 'logarithmic' as const,
              min: 0.5,
              afterBuildTicks: (scale: { ticks: { value: number }[] }) => {
                scale.ticks = scale.ticks.filter(({ value }) => Number.isInteger(Math.log10(value)));
              },
              ticks: { callback: (value: string | number) => count(Number(value)) },
            }),
          },
        },
      })}
    />
  );
}

function Profile({ side, title, profile }: { side: Side; title: string; profile: HubnessProfile }) {
  const across = otherSide(side);
  const showUnretrieved = () => showWords(across, profile.neverRetrievedExamples, 'never retrieved');
  return (
    <Section title={title}>
      <Figures
        figures={[
          ['Skewness', profile.skewness.toFixed(1), 'the lower, the fewer hubs'],
          [
            'Never retrieved',
            percent(profile.neverRetrieved),
            <>
              must be typed in:{' '}
              <button class="link" onClick={showUnretrieved}>
                see some
              </button>
            </>,
          ],
        ]}
      />
      <Table
        label={`Largest hubs under ${title}`}
        rows={profile.hubs}
        columns={[
          { title: 'Hub', cell: ({ word }) => <WordLink side={across} word={word} /> },
          {
            title: 'N₁₀',
            numeric: true,
            cell: (hub) => (
              <button
                class="link"
                title="Review the headwords that it attracts"
                onClick={() => showWords(side, hub.attracts, `attracted by ${quoted(hub.word)}`)}
              >
                {count(hub.count)}
              </button>
            ),
          },
          {
            title: 'Attracts',
            cell: ({ attracts }) => <WordLinks side={side} words={attracts.slice(0, ATTRACTED_SHOWN)} />,
          },
        ]}
      />
    </Section>
  );
}
