import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { AlignmentSummary } from '../../src/protocol/alignment';
import type { Overview } from '../../src/protocol/review';
import { counted } from '../controls/format';
import { Icon, Key } from '../controls/icon';
import { Button } from '../controls/toolkit';
import { unsaved } from '../review/saving';
import { aligning, jobs } from '../state/jobs';
import { command, failure } from '../state/notices';
import { engineFailure, overview, overviewFailure } from '../state/project';
import { remembered } from '../state/remembered';

/** The notices that were dismissed. One comes back when what it says changes. */
const dismissed = remembered<string[]>('dismissed', []);

interface BannerProps {
  severity: 'error' | 'warning' | 'info';
  actions?: ComponentChildren;
  onDismiss?: () => void;
  children: ComponentChildren;
}

function Banner({ severity, actions, onDismiss, children }: BannerProps) {
  return (
    <div class={`banner ${severity}`} role={severity === 'error' ? 'alert' : 'status'}>
      <Icon name={severity} />
      <div class="message">{children}</div>
      <div class="actions">
        {actions}
        {onDismiss && <Button appearance="icon" icon="close" title="Dismiss" onClick={onDismiss} />}
      </div>
    </div>
  );
}

function Dismissible({ name, ...banner }: BannerProps & { name: string }) {
  if (dismissed.value.includes(name)) return null;
  return <Banner {...banner} onDismiss={() => (dismissed.value = [...dismissed.value, name])} />;
}

export function Banners() {
  const stopped = engineFailure.value ?? (overview.value && overviewFailure.value);
  return (
    <div class="banners">
      {unsaved.value && (
        <Banner
          severity="error"
          actions={<Button onClick={unsaved.value.retry}>Try Again</Button>}
          onDismiss={() => (unsaved.value = undefined)}
        >
          {unsaved.value.message} Verdicts are paused until you try again or press <Key>Esc</Key>.
        </Banner>
      )}
      {stopped ? (
        <Banner
          severity="error"
          actions={[
            <Button onClick={command('restartEngine')}>Restart</Button>,
            <Button onClick={command('showLog')}>Show Log</Button>,
          ]}
        >
          {stopped}
        </Banner>
      ) : (
        failure.value && (
          <Banner severity="error" onDismiss={() => (failure.value = undefined)}>
            {failure.value}
          </Banner>
        )
      )}
      {overview.value && !aligning.value && <ProjectBanners {...overview.value} />}
    </div>
  );
}

function ProjectBanners({ alignment, reviewers, problems }: Overview) {
  const mend = [
    <Button onClick={command('importWordList')}>Import Word List</Button>,
    <Button onClick={command('align')}>Align Again</Button>,
  ];
  return (
    <>
      {!alignment && jobs.value.length > 0 && (
        <Banner severity="info">
          Proposals will come when the alignment is ready. You can read and type entries meanwhile.
        </Banner>
      )}
      {!alignment && jobs.value.length === 0 && (
        <Banner severity="info" actions={<Button onClick={command('refine')}>Align Now</Button>}>
          <strong>There is no alignment on this computer, so there are no proposals.</strong> You can still read, type
          and export entries.
        </Banner>
      )}
      {alignment?.health === 'failed' && (
        <Banner severity="error" actions={mend}>
          <strong>The alignment failed, so there are no proposals.</strong> {alignment.reason} {alignment.nextStep}{' '}
          Translations that you type here count as anchors.
        </Banner>
      )}
      {alignment && alignment.health !== 'failed' && <HealthNotice {...alignment} reviewed={reviewers.length > 0} />}
      {problems.length > 0 && (
        <Dismissible name={problems.join()} severity="warning">
          {problems.length === 1 ? (
            problems[0]
          ) : (
            <details>
              <summary>{counted(problems.length, 'problem')} with this project’s files</summary>
              <ul>
                {problems.map((problem) => (
                  <li>{problem}</li>
                ))}
              </ul>
            </details>
          )}
        </Dismissible>
      )}
    </>
  );
}

/** Whether to show it is decided once: a banner that came or went with a refinement would move the rows under the mouse. */
function HealthNotice({ health, reason, nextStep, estimate, reviewed }: AlignmentSummary & { reviewed: boolean }) {
  const [name] = useState(health === 'weak' || (estimate && !reviewed) ? health : undefined);
  if (!name) return null;
  const weak = health === 'weak';
  return (
    <Dismissible name={name} severity={weak ? 'warning' : 'info'}>
      <strong title={reason}>The alignment is {health}.</strong>{' '}
      {weak
        ? nextStep
        : 'That is judged on known pairs, often easy ones: for other words the percentages may be too high.'}
    </Dismissible>
  );
}
