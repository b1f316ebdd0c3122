import type { AlignmentSummary, Health } from '../../src/protocol/alignment';
import { counted, isolated, percent } from '../controls/format';
import { Icon } from '../controls/icon';
import { Button } from '../controls/toolkit';
import { host } from '../host';
import { jobs, type JobState } from '../state/jobs';
import { announcement, command, inBackground } from '../state/notices';
import { overview } from '../state/project';
import { view } from '../state/view';

const HEALTH_ICONS: Record<Health, string> = { good: 'pass', weak: 'warning', failed: 'error' };

const showProgress = () => (view.value = 'progress');

export function StatusLine() {
  const { alignment, stale } = overview.value ?? {};
  const job = jobs.value.at(-1);
  return (
    <footer class="status-line">
      <span class="announcement" role="status">
        {announcement.value && [<Icon name={announcement.value.icon} />, <span>{announcement.value.text}</span>]}
      </span>
      {job && <RunningJob job={job} />}
      {!job && alignment && (stale ? <Stale /> : <Refined {...alignment} />)}
      {alignment && (
        <button class={`item health ${alignment.health}`} title={alignment.reason} onClick={showProgress}>
          <Icon name={HEALTH_ICONS[alignment.health]} />
          <span class="minor">Alignment</span> {alignment.health}
        </button>
      )}
    </footer>
  );
}

function RunningJob({ job: { id, name, progress } }: { job: JobState }) {
  return (
    <span class="item job" title={progress.stage}>
      <Icon name="sync codicon-modifier-spin" />
      <span>
        {name === 'refine' ? 'Refining' : progress.stage}
        {progress.fraction !== undefined && ` ${percent(100 * progress.fraction)}`}
      </span>
      <Button appearance="icon" icon="close" title="Cancel" onClick={() => inBackground(host.cancelJob(id))} />
    </span>
  );
}

function Stale() {
  return (
    <button
      class="item stale"
      title="Verdicts or inputs have changed since the last refinement"
      onClick={command('refine')}
    >
      <Icon name="sync" />
      Refine now
    </button>
  );
}

function Refined({ changes }: AlignmentSummary) {
  if (!changes) return null;
  const examples = changes.examples.map(
    ({ headword, before, after }) => `${isolated(headword)}: ${isolated(before)} → ${isolated(after)}`,
  );
  return (
    <button class="item refined" title={examples.join('\n')} onClick={showProgress}>
      <Icon name="sparkle" />
      <span>Refined: {counted(changes.changed, 'proposal')} changed</span>
    </button>
  );
}
