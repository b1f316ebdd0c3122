import type { RefObject } from 'preact';
import type { LanguageInfo } from '../../src/protocol/review';
import { Button } from '../controls/toolkit';

type Field = RefObject<HTMLInputElement | null>;

const KEYED_CHARACTERS = 9;
const DOTTED_CIRCLE = '\u25cc';

function insert(character: string, { current: input }: Field): void {
  if (!input) return;
  input.focus();
  input.setRangeText(character, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
}

/** Alt with a digit types that special character. Returns whether it did. */
export function insertByKey(event: KeyboardEvent, language: LanguageInfo, field: Field): boolean {
  // With Ctrl it is AltGr, which types characters of its own.
  const digit = event.altKey && !event.ctrlKey ? /^Digit([1-9])$/.exec(event.code)?.[1] : undefined;
  const character = digit && language.specialCharacters[Number(digit) - 1];
  if (!character) return false;
  // VS Code would switch to another editor.
  event.stopPropagation();
  insert(event.shiftKey ? character.toLocaleUpperCase(language.tag) : character, field);
  return true;
}

export function SpecialCharacters({ language, field }: { language: LanguageInfo; field: Field }) {
  if (!language.specialCharacters.length) return null;
  return (
    <div
      class="special-characters"
      role="group"
      aria-label="Special characters"
      onMouseDown={(e) => e.preventDefault()}
    >
      {language.specialCharacters.map((character, at) => (
        <Button
          key={character}
          appearance="icon"
          title={at < KEYED_CHARACTERS ? `Alt+${at + 1} while typing` : undefined}
          onClick={() => insert(character, field)}
        >
          <span class="word" lang={language.tag}>
            {/^\p{M}/u.test(character) ? DOTTED_CIRCLE + character : character}
          </span>
          {at < KEYED_CHARACTERS && <sub aria-hidden="true">{at + 1}</sub>}
        </Button>
      ))}
    </div>
  );
}
