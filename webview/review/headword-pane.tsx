import { useLayoutEffect, useRef } from 'preact/hooks';
import { count } from '../controls/format';
import { Icon, Key } from '../controls/icon';
import { SETTLING_MS, useRequest } from '../controls/use-request';
import { Word } from '../controls/word';
import { host } from '../host';
import { hasProposals } from '../state/project';
import { AnnotationFields } from './annotation-fields';
import { AnswerField } from './answer-field';
import { Candidates } from './candidates';
import { cursor, list, moveBy, visiting } from './cursor';
import { Examples } from './examples';
import { Neighbours } from './neighbours';
import { subject, type Reading } from './reading';
import { StatusBadge } from './status-badge';
import { inTurn } from './turns';

export function HeadwordPane({ reading }: { reading: Reading }) {
  const { side, headword } = reading;
  const rows = list.value?.total.value ?? 0;
  const pane = useRef<HTMLElement>(null);
  const { value: neighbourhood, error } = useRequest(
    [subject.value, hasProposals.value],
    async () => (await host.headword(side, headword.word)).neighbourhood,
    { delay: SETTLING_MS },
  );
  useLayoutEffect(() => pane.current?.parentElement?.scrollTo(0, 0), [subject.value]);
  return (
    <article ref={pane} class="headword-pane" aria-labelledby="headword">
      <header>
        <h2 id="headword">
          <Word side={side}>{headword.word}</Word>
        </h2>
        {headword.status !== 'undecided' && <StatusBadge status={headword.status} />}
        <span class="faint">
          {headword.frequencyRank === undefined ? 'No vector' : `No. ${count(headword.frequencyRank)} by frequency`}
        </span>
        {!visiting.value && rows > 1 && cursor.value === rows - 1 && <span class="faint back">Last in this list</span>}
        {visiting.value && rows > 0 && (
          <button class="link back" onClick={() => inTurn(() => moveBy(0))}>
            Back to the list <Key>Esc</Key>
          </button>
        )}
      </header>
      {headword.note && (
        <p class="headword-note">
          <Icon name="note" /> <bdi>{headword.note}</bdi>
        </p>
      )}
      <div class="judging">
        <Candidates key={subject.value} reading={reading} neighbourhood={neighbourhood} />
        <AnswerField reading={reading} />
        <AnnotationFields reading={reading} />
      </div>
      <div class="evidence">
        <Examples reading={reading} />
        {neighbourhood && <Neighbours reading={reading} neighbourhood={neighbourhood} />}
        {error && <p class="faint">{error.message}</p>}
      </div>
    </article>
  );
}
