// The only module that knows the toolkit, which its makers have archived: it can be swapped here.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDropdown,
  vsCodeOption,
  vsCodeProgressRing,
  vsCodeTextField,
  type Checkbox as CheckboxElement,
  type Dropdown as DropdownElement,
  type TextField as TextFieldElement,
} from '@vscode/webview-ui-toolkit';
import { createElement, type ComponentChildren, type RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LanguageInfo } from '../../src/protocol/review';
import { Icon } from './icon';

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeCheckbox(),
  vsCodeDropdown(),
  vsCodeOption(),
  vsCodeProgressRing(),
  vsCodeTextField(),
);

const element = (tag: string, props: Record<string, unknown>, ...children: ComponentChildren[]) =>
  createElement(`vscode-${tag}`, props, ...children);

interface ButtonProps {
  appearance?: 'primary' | 'secondary' | 'icon';
  icon?: string;
  /** The tooltip, and the name of a button that has no text. */
  title?: string;
  disabled?: boolean;
  /** Ignores the second click of a double click, which would land on whatever has just come in its place. */
  once?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

export function Button({ appearance = 'secondary', icon, title, disabled, once, onClick, children }: ButtonProps) {
  return element(
    'button',
    {
      // With this appearance the toolkit would name the button "Icon Button", whatever its text.
      class: appearance === 'icon' ? 'quiet' : undefined,
      appearance: appearance === 'icon' ? 'secondary' : appearance,
      title,
      disabled,
      onClick: (event: MouseEvent) => {
        if (!disabled && !(once && event.detail > 1)) onClick();
      },
    },
    icon && <Icon name={icon} />,
    children ?? <span class="unseen">{title}</span>,
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  icon?: string;
  language?: LanguageInfo;
  /** Is given the field's own input element. */
  input?: RefObject<HTMLInputElement | null>;
  onInput: (value: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  onBlur?: () => void;
  /** Stands at the end of the field. */
  children?: ComponentChildren;
}

export function TextField(props: TextFieldProps) {
  const { label, value, placeholder, icon, language, input, onInput, onKeyDown, onBlur, children } = props;
  const field = useRef<TextFieldElement>(null);
  useLayoutEffect(() => {
    if (!field.current) return;
    const { control } = field.current;
    if (input) input.current = control;
    // The toolkit hands a value on only at the next frame, by when a fast typist has added to the old one.
    if (control.value !== value) control.value = value;
    control.spellcheck = false;
    control.dir = value ? 'auto' : 'ltr';
    control.lang = language?.tag ?? '';
    control.ariaLabel = label;
  });
  return element(
    'text-field',
    {
      ref: field,
      placeholder,
      onInput: () => onInput(field.current?.control.value ?? ''),
      onKeyDown: (event: KeyboardEvent) => isComposing(event) || onKeyDown?.(event),
      onFocusOut: onBlur,
    },
    <span class="unseen">{label}</span>,
    icon && <span slot="start" class={`codicon codicon-${icon}`} aria-hidden="true" />,
    children && <div slot="end">{children}</div>,
  );
}

/** The key that starts or ends a composition may have only the legacy key code to show for it. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

const TAKING_LETTERS = 'vscode-text-field, vscode-dropdown';

/** Whether a key pressed there is meant for a control: it types, or picks from a list. */
export function takesLetters(event: Event): boolean {
  return event.target instanceof Element && event.target.closest(TAKING_LETTERS) !== null;
}

/** Whether a click leaves the user in the midst of typing or picking. */
export function beginsInput({ target }: MouseEvent): boolean {
  const picked = target instanceof Element && target.matches('vscode-option');
  return !picked && Boolean(document.activeElement?.matches(TAKING_LETTERS));
}

/** Whether Enter or Space pressed there works a control. */
export function isPressable(event: Event): boolean {
  return (
    event.target instanceof Element && event.target.closest('vscode-button, vscode-checkbox, button, summary') !== null
  );
}

interface DropdownProps<Value extends string> {
  label: string;
  value: Value;
  options: [value: Value, text: string][];
  onChange: (value: Value) => void;
}

export function Dropdown<Value extends string>({ label, value, options, onChange }: DropdownProps<Value>) {
  return element(
    'dropdown',
    {
      // The toolkit reads its options' text once.
      key: options.join(),
      'aria-label': label,
      title: label,
      position: 'below',
      value,
      onChange: (event: Event) => onChange((event.target as DropdownElement).value as Value),
    },
    options.map(([option, text]) =>
      element('option', { key: option, value: option, selected: option === value }, text),
    ),
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  const onChange = (event: Event) => {
    const { checked } = event.target as CheckboxElement;
    if (checked !== props.checked) props.onChange(checked);
  };
  return element('checkbox', { checked: props.checked, onChange }, props.label);
}

export function Spinner() {
  return <span aria-hidden="true">{element('progress-ring', {})}</span>;
}
