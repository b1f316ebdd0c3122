import { effect, signal, type Signal } from '@preact/signals';
import { editor } from '../host';

/** A signal that outlives a reload of the window. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const value = signal((editor.getState()?.[name] as Value | undefined) ?? initial);
  effect(() => editor.setState({ ...editor.getState(), [name]: value.value }));
  return value;
}
