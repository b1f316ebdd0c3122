import type { ComponentChildren } from 'preact';
import type { ComparisonReport, ConditionResult, Difference } from '../../src/protocol/evaluation';
import { count, counted, interval, percent } from '../controls/format';
import { Section, Table } from '../controls/page-parts';
import { PRECISION_COLUMNS } from './word-results';

const SIGNIFICANCE = 0.05;

const healthOf = ({ runs }: ConditionResult) =>
  runs.length === 1
    ? runs[0].health
    : runs.map(({ seed, p1, health }) => <div>{`seed ${seed}: ${p1.toFixed(1)}, ${health}`}</div>);

export function Comparison(props: { title: string; report: ComparisonReport; actions: ComponentChildren }) {
  const { conditions, differences, interaction, words, listed, leaked } = props.report;
  const tests: (Difference & { name: string })[] = [
    ...differences.map((test) => ({
      ...test,
      name: `${conditions[test.second].name} against ${conditions[test.first].name}`,
    })),
    ...(interaction ? [{ ...interaction, name: `Interaction of ${interaction.factors.join(' and ')}` }] : []),
  ];
  return (
    <>
      <Section
        title={props.title}
        meaning={`All are scored on the same ${counted(words, 'headword')} of the ${count(listed)} listed; ${count(leaked)} left out because they are anchors.`}
        actions={props.actions}
      >
        <Table
          label="Conditions"
          rows={conditions}
          columns={[
            { title: 'Condition', cell: ({ name }) => name },
            ...PRECISION_COLUMNS,
            { title: 'Coverage', numeric: true, minor: true, cell: ({ coverage }) => percent(coverage, 1) },
            { title: 'Health', cell: healthOf },
          ]}
        />
      </Section>
      {tests.length > 0 && (
        <Section
          title="Differences in P@1"
          meaning="Each test compares two conditions word by word, with p corrected for the number of tests; act only on a difference marked as clear."
        >
          <Table
            label="Differences"
            rows={tests}
            columns={[
              { title: 'Comparison', cell: ({ name }) => name },
              {
                title: 'Points',
                numeric: true,
                cell: ({ difference }) => `${difference > 0 ? '+' : ''}${difference.toFixed(1)}`,
              },
              { title: '95% interval', numeric: true, minor: true, cell: (test) => interval(test.interval) },
              {
                title: 'p',
                numeric: true,
                cell: ({ adjustedP }) => (adjustedP < 0.001 ? '<0.001' : adjustedP.toFixed(3)),
              },
              {
                title: 'Reading',
                cell: ({ adjustedP }) => (adjustedP < SIGNIFICANCE ? <strong>clear</strong> : 'may be chance'),
              },
            ]}
          />
        </Section>
      )}
    </>
  );
}
