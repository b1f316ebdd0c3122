import { useState } from 'preact/hooks';
import { otherSide } from '../../src/protocol/sides';
import type { Disagreement, Verdict } from '../../src/protocol/verdicts';
import { count, counted, moment } from '../controls/format';
import { Awaited, EmptyState, Section } from '../controls/page-parts';
import { Button } from '../controls/toolkit';
import { useRequest } from '../controls/use-request';
import { WordLink } from '../controls/word';
import { host } from '../host';
import { query } from '../review/cursor';
import { save } from '../review/saving';
import { StatusBadge } from '../review/status-badge';
import { inTurn } from '../review/turns';
import { statusOf } from '../review/wording';
import { command } from '../state/notices';
import { version } from '../state/project';

const AT_A_TIME = 50;

export function DisagreementsView() {
  const request = useRequest('disagreements', () => host.disagreements(), { version: version.value });
  const [shown, setShown] = useState(AT_A_TIME);
  const importVerdicts = <Button onClick={command('importVerdicts')}>Import Verdicts</Button>;
  return (
    <Awaited request={request} waiting="Comparing verdicts…">
      {(disagreements) =>
        disagreements.length ? (
          <Section
            title={counted(disagreements.length, 'disagreement')}
            meaning="A disputed pair neither guides the alignment nor is exported; talk it over, then choose the verdict that stands for everyone."
            actions={importVerdicts}
          >
            <ul class="disagreements">
              {disagreements.slice(0, shown).map((disagreement) => (
                <Dispute key={JSON.stringify(disagreement)} {...disagreement} />
              ))}
            </ul>
            {disagreements.length > shown && (
              <Button onClick={() => setShown(shown + AT_A_TIME)}>
                Show More ({count(disagreements.length - shown)} left)
              </Button>
            )}
          </Section>
        ) : (
          <EmptyState
            icon="comment-discussion"
            title="No disagreements"
            text="When a colleague’s verdict stands against yours, both are shown here. Their logs merge as soon as they are copied into this project."
          >
            {importVerdicts}
          </EmptyState>
        )
      }
    </Awaited>
  );
}

function Subject({ verdict }: { verdict: Verdict }) {
  if ('word' in verdict) return <WordLink side={verdict.side} word={verdict.word} />;
  const { side } = query.value;
  return (
    <>
      <WordLink side={side} word={verdict[side]} /> →{' '}
      <WordLink side={otherSide(side)} word={verdict[otherSide(side)]} />
    </>
  );
}

function Dispute({ verdicts }: Disagreement) {
  return (
    <li>
      {verdicts.map(({ reviewer, time, ...verdict }) => (
        <div class="position">
          <span class="subject">
            <Subject verdict={verdict} />
          </span>
          <StatusBadge status={statusOf(verdict)} />
          <span class="who">
            <bdi>{reviewer}</bdi> <span class="faint">{moment(time)}</span>
            {verdict.note && <q dir="auto">{verdict.note}</q>}
          </span>
          <Button
            once
            title={`Settle it as ${reviewer} did`}
            onClick={() => inTurn(() => save([verdict], 'workbench', true))}
          >
            Keep This
          </Button>
        </div>
      ))}
    </li>
  );
}
