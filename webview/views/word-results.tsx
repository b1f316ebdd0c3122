import { useState } from 'preact/hooks';
import type { Calibration, Precision, WordReport } from '../../src/protocol/evaluation';
import type { Retrieval } from '../../src/protocol/settings';
import { otherSide } from '../../src/protocol/sides';
import { count, counted, interval, percent } from '../controls/format';
import { Figures, Meter, Section, Table } from '../controls/page-parts';
import { Button } from '../controls/toolkit';
import { WordLink, WordLinks } from '../controls/word';
import { axis, Plot } from '../plots/plot';
import { showWords } from '../review/cursor';

const ERRORS_AT_A_TIME = 50;
const PROPOSALS_SHOWN = 3;

const RETRIEVALS: Record<Retrieval, string> = {
  best: 'the workbench’s own ranking',
  csls: 'CSLS',
  nn: 'plain cosine',
  isf: 'inverted softmax',
};

type Sample = Pick<WordReport, 'listed' | 'coverage' | 'leaked' | 'retrieval'>;

export const sample = (scored: number, noun: string, { listed, coverage, leaked, retrieval }: Sample): string =>
  `${counted(scored, noun)} scored with ${RETRIEVALS[retrieval]}. The vectors cover ${percent(coverage, 1)} of the ` +
  `${count(listed)} listed; ${count(leaked)} left out because the alignment had learnt from them.`;

export function PrecisionFigures({ p1, p5, p10, mrr, p1Interval }: Precision) {
  return (
    <Figures
      figures={[
        ['First is right (P@1)', percent(p1, 1), `95% interval ${interval(p1Interval)}`],
        ['In the first five (P@5)', percent(p5, 1)],
        ['In the first ten (P@10)', percent(p10, 1)],
        ['Mean reciprocal rank', mrr.toFixed(1)],
      ]}
    />
  );
}

export const PRECISION_COLUMNS = [
  {
    title: 'P@1',
    numeric: true,
    cell: ({ p1 }: Precision) => [<Meter fraction={p1 / 100} />, <strong class="score">{p1.toFixed(1)}</strong>],
  },
  { title: '95% interval', numeric: true, cell: ({ p1Interval }: Precision) => interval(p1Interval) },
  { title: 'P@5', numeric: true, minor: true, cell: ({ p5 }: Precision) => p5.toFixed(1) },
  { title: 'P@10', numeric: true, minor: true, cell: ({ p10 }: Precision) => p10.toFixed(1) },
];

export function WordResults({ report }: { report: WordReport }) {
  const { side, bands, errors, calibration } = report;
  const reviewErrors = (from: number, to: number) => {
    const wrong = errors.filter(({ frequencyRank }) => frequencyRank >= from && frequencyRank <= to);
    showWords(
      side,
      wrong.map(({ headword }) => headword),
      'wrong in the evaluation',
    );
  };
  return (
    <>
      <Section
        title="By frequency"
        meaning="Rare words have poorer vectors; where the score falls away, more text will help more than more verdicts."
      >
        <Table
          label="Scores by frequency band"
          rows={bands}
          columns={[
            {
              title: 'Rank',
              cell: ({ from, to }) => (
                <button class="link" title="Review this band’s errors" onClick={() => reviewErrors(from, to)}>
                  {count(from)}–{count(to)}
                </button>
              ),
            },
            { title: 'Words', numeric: true, cell: ({ words }) => count(words) },
            ...PRECISION_COLUMNS,
          ]}
        />
      </Section>
      {calibration && <Confidence calibration={calibration} />}
      {errors.length > 0 && <Errors report={report} onReview={() => reviewErrors(0, Infinity)} />}
    </>
  );
}

function Confidence({ calibration }: { calibration: Calibration }) {
  const points = calibration.bins.map(({ confidence, accuracy }) => ({ x: 100 * confidence, y: 100 * accuracy }));
  const diagonal = [0, 100].map((both) => ({ x: both, y: both }));
  return (
    <Section
      title="Can confidence be trusted?"
      meaning={`On average it is ${(100 * calibration.error).toFixed(1)} points off; where the line lies under the diagonal, do not accept in bulk.`}
    >
      <Plot
        name="calibration"
        description="How often the first proposal is right, against its confidence"
        subject={calibration}
        configure={(theme) => ({
          type: 'scatter',
          data: {
            datasets: [
              { label: 'Measured', data: points, showLine: true, ...theme.series(0) },
              {
                label: 'Exact',
                data: diagonal,
                showLine: true,
                borderColor: theme.faint,
                borderDash: [4, 4],
                pointStyle: 'line',
                pointRadius: 0,
              },
            ],
          },
          options: { scales: { x: axis('Confidence (%)'), y: axis('Right (%)') } },
        })}
      />
    </Section>
  );
}

function Errors({ report: { errors, side }, onReview }: { report: WordReport; onReview: () => void }) {
  const [shown, setShown] = useState(ERRORS_AT_A_TIME);
  const across = otherSide(side);
  return (
    <Section
      title={counted(errors.length, 'error')}
      meaning="The first proposal for these was not on the list; a headword that you then check is left out of later evaluations."
      actions={<Button onClick={onReview}>Review These</Button>}
    >
      <Table
        label="Errors"
        rows={errors.slice(0, shown)}
        columns={[
          { title: 'Headword', cell: ({ headword }) => <WordLink side={side} word={headword} /> },
          { title: 'Listed', cell: ({ expected }) => <WordLinks side={across} words={expected} /> },
          {
            title: 'Proposed',
            cell: ({ proposed }) => <WordLinks side={across} words={proposed.slice(0, PROPOSALS_SHOWN)} />,
          },
          { title: 'Right at', numeric: true, minor: true, cell: ({ rank }) => rank ?? 'over 10' },
        ]}
      />
      {errors.length > shown && <Button onClick={() => setShown(shown + ERRORS_AT_A_TIME)}>Show More</Button>}
    </Section>
  );
}
