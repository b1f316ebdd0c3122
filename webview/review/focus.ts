import { createRef, type RefObject } from 'preact';

/** The places that a key sends the focus to. It goes at once, so that letters typed next are text and no verdicts. */
export const fields = {
  search: createRef<HTMLInputElement>(),
  answer: createRef<HTMLInputElement>(),
  note: createRef<HTMLInputElement>(),
  partOfSpeech: createRef<HTMLInputElement>(),
};

export const listElement = createRef<HTMLDivElement>();

export function focusField(field: RefObject<HTMLInputElement | null>): void {
  field.current?.focus();
  field.current?.select();
}

export function focusList(): void {
  if (listElement.current) listElement.current.focus({ preventScroll: true });
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
