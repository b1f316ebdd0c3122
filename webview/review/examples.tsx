import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Example, Sentence } from '../../src/protocol/corpus';
import { describePlace } from '../../src/protocol/errors';
import { otherSide, SIDES, type Pair, type Side } from '../../src/protocol/sides';
import { fileName } from '../controls/format';
import { Icon, Key } from '../controls/icon';
import { Button } from '../controls/toolkit';
import { SETTLING_MS, useRequest } from '../controls/use-request';
import { Word } from '../controls/word';
import { host } from '../host';
import { announce, inBackground } from '../state/notices';
import { languageOf, overview } from '../state/project';
import { draft } from './drafts';
import { chosen, pairWith, reading as currentReading, type Reading } from './reading';
import { inTurn } from './turns';
import { keepExample } from './verdicts';

const EXAMPLES = 3;
const LINES_A_WORD = 2;

/** Sentences that hold both words or, failing those, lines for each word alone. */
async function findExamples(reading: Reading, candidate?: string): Promise<Example[]> {
  const { side, headword } = reading;
  const paired = candidate ? await host.examples(pairWith(reading, candidate), EXAMPLES) : [];
  if (paired.length) return paired;
  const ofCandidate = candidate ? await host.examples({ [otherSide(side)]: candidate }, LINES_A_WORD) : [];
  return [...ofCandidate, ...(await host.examples({ [side]: headword.word }, LINES_A_WORD))];
}

export async function keepFirstExample(): Promise<void> {
  const first = currentReading.value && (await findExamples(currentReading.value, chosen.value?.word)).at(0);
  if (first) await keepExample(first);
  else announce('info', 'There is no example to keep.');
}

const isSame = (example: Example, kept?: Partial<Pair>) => SIDES.every((side) => example[side]?.text === kept?.[side]);

export function Examples({ reading }: { reading: Reading }) {
  const { side, headword } = reading;
  const candidate = chosen.value?.word;
  const parallelText = overview.value?.settings.inputs.parallel ?? [];
  const found = useRequest([side, headword.word, candidate], () => findExamples(reading, candidate), {
    version: parallelText.join(),
    delay: SETTLING_MS,
  });
  const section = useRef<HTMLElement>(null);
  const lastHeight = useRef<number>(undefined);
  const waiting = !found.value && !found.error;
  useLayoutEffect(() => {
    if (!waiting) lastHeight.current = section.current?.getBoundingClientRect().height ?? 0;
  });
  if (waiting) return lastHeight.current === 0 ? null : <Placeholder height={lastHeight.current} />;
  const examples = found.value ?? [];
  const kept = draft.value.example ?? chosen.value?.example;
  const keptElsewhere = (kept?.source ?? kept?.target) && !examples.some((example) => isSame(example, kept));
  if (!examples.length && !keptElsewhere && !found.error) return null;
  const sides = [side, otherSide(side)];
  const together = examples.every((example) => sides.every((side) => example[side]?.marks.length));
  const whyApart =
    parallelText.length > 0 ? 'No sentence pair holds both words' : 'Add parallel text to see both words together';
  return (
    <section ref={section} class="examples">
      <h3>Examples {candidate && !together && <span class="faint">{whyApart}</span>}</h3>
      {found.error && <p class="faint">{found.error.message}</p>}
      <ul>
        {keptElsewhere && (
          <ExampleRow kept onKeep={() => keepExample(undefined)}>
            {sides.map((side) => kept?.[side] && <Line side={side} text={kept[side]} marks={[]} />)}
          </ExampleRow>
        )}
        {examples.map((example, at) => (
          <ExampleRow
            kept={isSame(example, kept)}
            keyed={at === 0}
            place={(example[side] ?? example[otherSide(side)])?.place}
            onKeep={() => keepExample(isSame(example, kept) ? undefined : example)}
          >
            {sides.map((side) => example[side] && <Line side={side} {...example[side]} />)}
          </ExampleRow>
        ))}
      </ul>
    </section>
  );
}

/** As tall as the last examples were, so that what lies below stays put while the next are found. */
function Placeholder({ height }: { height?: number }) {
  return (
    <section class="examples" aria-busy="true" style={{ height: height && `${height}px` }}>
      <h3>Examples</h3>
      <p class="faint">Looking for examples…</p>
    </section>
  );
}

interface RowProps {
  kept: boolean;
  keyed?: boolean;
  place?: Sentence['place'];
  onKeep: () => Promise<void>;
  children: ComponentChildren;
}

function ExampleRow({ kept, keyed, place, onKeep, children }: RowProps) {
  return (
    <li class={kept ? 'example kept' : 'example'}>
      <div class="sentences">{children}</div>
      <div class="example-actions">
        <Button
          appearance="icon"
          title={kept ? 'Take this example off the entry' : 'Keep this example with the entry'}
          onClick={() => inTurn(onKeep)}
        >
          {kept ? [<Icon name="check" />, 'Kept'] : ['Keep', keyed && <Key>E</Key>]}
        </Button>
        {place && (
          <Button
            appearance="icon"
            icon="go-to-file"
            title={`Open ${describePlace({ ...place, file: fileName(place.file) })}`}
            onClick={() => inBackground(host.openPlace(place))}
          />
        )}
      </div>
    </li>
  );
}

function Line({ side, text, marks }: { side: Side } & Pick<Sentence, 'text' | 'marks'>) {
  const pieces = marks.flatMap(([start, end], at) => [
    text.slice(marks[at - 1]?.[1] ?? 0, start),
    <mark>{text.slice(start, end)}</mark>,
  ]);
  return (
    <p dir={languageOf(side).direction}>
      <Word side={side}>{[...pieces, text.slice(marks.at(-1)?.[1] ?? 0)]}</Word>
    </p>
  );
}
