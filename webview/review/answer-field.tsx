import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { otherSide } from '../../src/protocol/sides';
import { Key } from '../controls/icon';
import { TextField } from '../controls/toolkit';
import { useRequest } from '../controls/use-request';
import { Word } from '../controls/word';
import { host } from '../host';
import { languageName, languageOf } from '../state/project';
import { fields, focusList } from './focus';
import { subject, type Reading } from './reading';
import { insertByKey, SpecialCharacters } from './special-characters';
import { inTurn } from './turns';
import { add, type Then } from './verdicts';

const COMPLETIONS = 8;
const NONE = -1;

export function AnswerField({ reading }: { reading: Reading }) {
  const side = otherSide(reading.side);
  const language = languageOf(side);
  const [typed, setTyped] = useState('');
  const popover = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(NONE);
  const { value } = useRequest([side, typed], async () => (typed.trim() ? host.complete(side, typed.trim()) : []));
  const completions = value?.slice(0, COMPLETIONS) ?? [];
  const type = (text: string) => {
    setTyped(text);
    setActive(NONE);
  };
  // Text typed ahead, while the last verdict was being saved, is for the headword that has just come.
  useLayoutEffect(() => {
    if (!fields.answer.current?.matches(':focus')) type('');
  }, [subject.value]);
  useLayoutEffect(() => {
    const input = fields.answer.current;
    if (!input) return;
    input.ariaAutoComplete = 'list';
    input.ariaActiveDescendantElement = document.getElementById(`completion-${active}`);
  }, [active]);

  useLayoutEffect(() => popover.current?.scrollIntoView({ block: 'nearest' }), [value]);

  const submit = (word: string, then: Then) => {
    if (word) inTurn(() => add(word, then));
    type('');
    focusList();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter') submit(completions[active] ?? typed.trim(), event.shiftKey ? 'stay' : 'advance');
    else if (event.key === 'Escape') submit('', 'stay');
    else if (event.key === 'ArrowDown') setActive(Math.min(active + 1, completions.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, NONE));
    else if (!insertByKey(event, language, fields.answer)) return;
    event.preventDefault();
  };
  return (
    <div class="answer">
      <div class="answer-field">
        <TextField
          label={`Type a translation in ${languageName(side)}`}
          placeholder="Type a translation"
          icon="edit"
          language={language}
          value={typed}
          input={fields.answer}
          onInput={type}
          onKeyDown={onKeyDown}
        >
          <Key>T</Key>
        </TextField>
        {typed.trim() && (
          <div ref={popover} class="completions popover" onMouseDown={(event) => event.preventDefault()}>
            {completions.length > 0 && (
              <div role="listbox" aria-label="Completions">
                {completions.map((word, at) => (
                  <div
                    key={word}
                    id={`completion-${at}`}
                    role="option"
                    aria-selected={at === active}
                    onClick={() => submit(word, 'stay')}
                  >
                    <Word side={side}>{word}</Word>
                  </div>
                ))}
              </div>
            )}
            <p class="faint">
              <Key>Enter</Key> adds <Word side={side}>{completions[active] ?? typed.trim()}</Word> and goes on;{' '}
              <Key>Shift+Enter</Key> stays
            </p>
          </div>
        )}
      </div>
      <SpecialCharacters language={language} field={fields.answer} />
    </div>
  );
}
