import { signal } from '@preact/signals';
import { isComposing, isPressable, takesLetters } from '../controls/toolkit';
import { aligning } from '../state/jobs';
import { failure } from '../state/notices';
import { view } from '../state/view';
import { clearSelection, cursor, moveBy, moveTo, selectTo, toggleSelected, visiting } from './cursor';
import { keepFirstExample } from './examples';
import { fields, focusField } from './focus';
import { redo, undo, unsaved } from './saving';
import { inTurn } from './turns';
import { accept, chooseAt, chooseNext, reject, ruleOnHeadword } from './verdicts';
import { HEADWORD_RULINGS } from './wording';

const ROWS_A_LEAP = 15;

export const keysShown = signal(false);

interface Binding {
  run: () => void;
  /** Whether it acts again while its key is held down. A verdict never does. */
  repeats?: boolean;
  inEveryView?: boolean;
}

const once = (action: () => unknown): Binding => ({ run: () => inTurn(action) });
const repeating = (action: () => unknown): Binding => ({ ...once(action), repeats: true });
const focusing = (field: keyof typeof fields): Binding => ({ run: () => focusField(fields[field]) });

function dismiss(): void {
  if (unsaved.value) unsaved.value = undefined;
  else if (failure.value) failure.value = undefined;
  else if (keysShown.value) keysShown.value = false;
  else inTurn(() => (visiting.value ? moveBy(0) : clearSelection()));
}

const BINDINGS: [keys: string[], binding: Binding][] = [
  [['ArrowDown', 'J'], repeating(() => moveBy(1))],
  [['ArrowUp', 'K'], repeating(() => moveBy(-1))],
  [['PageDown'], repeating(() => moveBy(ROWS_A_LEAP))],
  [['PageUp'], repeating(() => moveBy(-ROWS_A_LEAP))],
  [['Home'], once(() => moveTo(0))],
  [['End'], once(() => moveTo(Infinity))],
  [['Shift+ArrowDown', 'Shift+J'], repeating(() => selectTo(cursor.value + 1))],
  [['Shift+ArrowUp', 'Shift+K'], repeating(() => selectTo(cursor.value - 1))],
  [[' '], once(() => visiting.value || toggleSelected(cursor.value))],
  [['ArrowRight'], repeating(() => chooseNext(1))],
  [['ArrowLeft'], repeating(() => chooseNext(-1))],
  ...Array.from('123456789', (digit, at): [string[], Binding] => [[digit], once(() => chooseAt(at))]),
  [['Enter'], once(() => accept('advance'))],
  [['A', 'Shift+Enter'], once(() => accept('stay'))],
  [['R'], once(reject)],
  ...HEADWORD_RULINGS.map(({ key, ruling }): [string[], Binding] => [[key], once(() => ruleOnHeadword(ruling))]),
  [['E'], once(keepFirstExample)],
  [['T'], focusing('answer')],
  [['N'], focusing('note')],
  [['P'], focusing('partOfSpeech')],
  [['/', 'Ctrl+F'], focusing('search')],
  [['U', 'Ctrl+Z'], { ...once(undo), inEveryView: true }],
  [['Shift+U', 'Ctrl+Y', 'Ctrl+Shift+Z'], { ...once(redo), inEveryView: true }],
  [['?'], { run: () => (keysShown.value = !keysShown.value) }],
  [['Escape'], { run: dismiss, inEveryView: true }],
];

/** By the letter that it types or, on a layout without Latin letters, by its place on the keyboard. */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const control = ctrlKey || metaKey ? 'Ctrl+' : '';
  if (/^[/?\d]$/.test(key)) return control + key;
  const [, letter = '', digit = ''] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  const latin = /^[a-z]$/i.test(key) ? key.toUpperCase() : '';
  const foreign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key) ? letter : '';
  return control + (shiftKey ? 'Shift+' : '') + (latin || foreign || digit || key);
}

export function handleKeys(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || isComposing(event) || takesLetters(event)) return;
  const name = nameOf(event);
  if (isPressable(event) && (name === 'Enter' || name === ' ')) return;
  const binding = BINDINGS.find(([keys]) => keys.includes(name))?.[1];
  if (!binding || aligning.value || (view.value !== 'review' && !binding.inEveryView)) return;
  event.preventDefault();
  // VS Code listens on the window, and would undo the last edit of a text field as well.
  event.stopPropagation();
  if (binding.repeats || !event.repeat) binding.run();
}
