import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Neighbourhood } from '../../src/protocol/alignment';
import type { Translation } from '../../src/protocol/review';
import { otherSide } from '../../src/protocol/sides';
import { confidenceText } from '../../src/protocol/wording';
import { Icon, Key } from '../controls/icon';
import { Meter } from '../controls/page-parts';
import { Button } from '../controls/toolkit';
import { SETTLING_MS, useRequest } from '../controls/use-request';
import { Word } from '../controls/word';
import { host } from '../host';
import { hasProposals } from '../state/project';
import { clearSelection } from './cursor';
import { choose, chosen, subject, type Reading } from './reading';
import { StatusBadge } from './status-badge';
import { isSameWord } from './steady-order';
import { inTurn } from './turns';
import { accept, reject } from './verdicts';
import { describeReasons } from './wording';

const BACK_TRANSLATIONS = 3;
/** More would push the examples off a small screen. */
const FIRST_CANDIDATES = 5;
const KEYED_CANDIDATES = 9;
const ANCHOR_MEANING = 'From the anchor list. It guides the alignment, and is not checked until you accept it.';

interface CandidatesProps {
  reading: Reading;
  neighbourhood?: Neighbourhood;
}

interface CandidateProps extends CandidatesProps {
  translation: Translation;
}

export function Candidates(props: CandidatesProps) {
  const { translations, frequencyRank, pending } = props.reading.headword;
  const [expanded, setExpanded] = useState(false);
  const isMinor = ({ status }: Translation, at: number) => at >= FIRST_CANDIDATES && status === 'proposed';
  const showsAll = expanded || translations.some((other, at) => other === chosen.value && isMinor(other, at));
  useLayoutEffect(() => setExpanded(showsAll), [showsAll]);
  if (!translations.length && !pending)
    return (
      <p class="no-candidates faint">
        {hasProposals.value && frequencyRank === undefined
          ? 'This word has no vector, so there is nothing to propose.'
          : 'There are no proposals.'}{' '}
        Type its translation below.
      </p>
    );
  const hidden = showsAll ? 0 : translations.filter(isMinor).length;
  return (
    <>
      <ol class="candidates" aria-label="Candidates" aria-busy={pending}>
        {translations.map(
          (translation, at) =>
            (showsAll || !isMinor(translation, at)) && (
              <CandidateRow key={translation.word} {...props} translation={translation} position={at + 1} />
            ),
        )}
      </ol>
      <div class="reasons">
        {hidden > 0 && (
          <button class="link" onClick={() => setExpanded(true)}>
            {hidden} more
          </button>
        )}
        <div aria-live="polite">{chosen.value && <Reasons {...props} translation={chosen.value} />}</div>
      </div>
    </>
  );
}

function CandidateRow({ position, ...props }: CandidateProps & { position: number }) {
  const { reading, translation } = props;
  const { word, status, confidence, hub, partOfSpeech, note, example, reviewers } = translation;
  const isChosen = chosen.value?.word === word;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  const aimedAt = subject.value;
  const withThis = (action?: () => Promise<void>) => () =>
    inTurn(() => {
      if (subject.value !== aimedAt) return undefined;
      choose(word);
      if (action) clearSelection();
      return action?.();
    });
  return (
    <li ref={row} class={`candidate ${status}`} aria-current={isChosen}>
      <div class="summary" onClick={withThis()}>
        <span class="number">{position <= KEYED_CANDIDATES && <Key>{String(position)}</Key>}</span>
        <span class="translation">
          <Word side={otherSide(reading.side)}>{word}</Word>
          {partOfSpeech && <bdi class="part-of-speech">{partOfSpeech}</bdi>}
          {status !== 'proposed' && (
            <StatusBadge status={status} title={status === 'anchor' ? ANCHOR_MEANING : reviewers.join(', ')} />
          )}
          {hub && (
            <span class="badge hub" title="A hub: close to many unrelated words">
              <Icon name="warning" />
              Hub
            </span>
          )}
          {note && <Mark icon="note" label={`Note: ${note}`} />}
          {(example?.source ?? example?.target) && <Mark icon="quote" label="Has an example" />}
        </span>
        <BackTranslations {...props} />
        <span class="confidence" title="The chance that you will accept this pair">
          {confidence !== undefined && [<Meter fraction={confidence} />, <span>{confidenceText(confidence)}</span>]}
        </span>
      </div>
      <Button appearance="icon" icon="check" title={`Accept ${word}`} onClick={withThis(() => accept('stay'))} />
      <Button appearance="icon" icon="close" title={`Reject ${word}`} onClick={withThis(reject)} />
    </li>
  );
}

function Mark({ icon, label }: { icon: string; label: string }) {
  return (
    <span class="faint mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

function BackTranslations({ reading: { side, headword }, neighbourhood, translation: { word } }: CandidateProps) {
  const known = neighbourhood?.back.find((back) => isSameWord(back.word, word))?.neighbours;
  // The ranker also proposes words that are not among the neighbours. Each is looked up once it is chosen.
  const wanted = useRef(false);
  wanted.current ||= Boolean(neighbourhood) && !known && chosen.value?.word === word;
  const { value: found } = useRequest(
    wanted.current,
    async () => (wanted.current ? (await host.headword(otherSide(side), word)).neighbourhood?.csls : undefined),
    { delay: SETTLING_MS },
  );
  const words = (known ?? found ?? []).slice(0, BACK_TRANSLATIONS).map((neighbour) => neighbour.word);
  return (
    <span class="back-translations" title="What this candidate translates back to">
      {words.length > 0 && [<Icon name="reply" />, <span class="unseen">translates back to</span>]}
      {words.map((back) => (
        <span key={back} class={isSameWord(back, headword.word) ? 'returns' : undefined}>
          <Word side={side}>{back}</Word>
        </span>
      ))}
    </span>
  );
}

function Reasons({ reading, translation: { word, reasons = [], hub, reviewers } }: CandidateProps) {
  return (
    <ul aria-label="Reasons">
      <li class="unseen">
        <Word side={otherSide(reading.side)}>{word}</Word>
      </li>
      {describeReasons(reasons).map(({ text, weight, favours }) => (
        <li key={text} class={favours ? 'for' : 'against'}>
          <Icon name={favours ? 'thumbsup' : 'thumbsdown'} />
          <span class="unseen">{favours ? 'For:' : 'Against:'}</span>
          {text} <span class="faint">({weight})</span>
        </li>
      ))}
      {hub && (
        <li class="against">
          <Icon name="warning" />A hub: it is proposed for many unrelated words, so check the examples
        </li>
      )}
      {reviewers.length > 0 && (
        <li class="faint">
          <Icon name="account" />
          Judged by <bdi>{reviewers.join(', ')}</bdi>
        </li>
      )}
    </ul>
  );
}
