import { timeLeft } from '../controls/format';
import { Meter, Section } from '../controls/page-parts';
import { Button, Spinner } from '../controls/toolkit';
import { host } from '../host';
import { axis, Plot } from '../plots/plot';
import { jobInBackground, type JobState } from '../state/jobs';
import { inBackground } from '../state/notices';
import { overview } from '../state/project';

export function AlignmentProgress({ job: { id, progress, criteria } }: { job: JobState }) {
  const { stage, fraction, secondsLeft } = progress;
  const attempts = [...new Set(criteria.map(({ attempt }) => attempt))];
  const pointsOf = (attempt: string) =>
    criteria.filter((point) => point.attempt === attempt).map(({ value }, at) => ({ x: at + 1, y: value }));
  return (
    <div class="aligning">
      <Section
        title="Aligning the two languages"
        actions={[
          overview.value?.alignment && <Button onClick={() => (jobInBackground.value = id)}>Review Meanwhile</Button>,
          <Button onClick={() => inBackground(host.cancelJob(id))}>Cancel</Button>,
        ]}
      >
        <p class="stage" role="status">
          <Spinner />
          {stage}
          {secondsLeft !== undefined && <span class="faint">{timeLeft(secondsLeft)}</span>}
        </p>
        <Meter fraction={fraction ?? 0} />
      </Section>
      {criteria.length > 0 && (
        <Section
          title="How well they fit"
          meaning="Each line is one attempt; it climbs as common words come closer to their translations, and the best attempt is kept."
        >
          <Plot
            name="criterion"
            description="The criterion of each attempt, round by round"
            subject={criteria.length}
            configure={(theme) => ({
              type: 'scatter',
              data: {
                datasets: attempts.map((label, at) => ({
                  label,
                  data: pointsOf(label),
                  showLine: true,
                  ...theme.series(at),
                })),
              },
              options: { scales: { x: axis('Round', { ticks: { precision: 0 } }), y: axis('Criterion') } },
            })}
          />
        </Section>
      )}
    </div>
  );
}
