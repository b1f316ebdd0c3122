import { signal } from '@preact/signals';
import { toAfaraError } from '../../src/protocol/errors';
import type { WorkbenchCommand } from '../../src/protocol/workbench';
import { host } from '../host';

/** What was last done, for the status line. */
export const announcement = signal<{ icon: string; text: string }>();
/** Stays on screen until it is dismissed. */
export const failure = signal<string>();

export function announce(icon: string, text: string): void {
  announcement.value = { icon, text };
}

export function showFailure(thrown: unknown): void {
  const { kind, message } = toAfaraError(thrown);
  if (kind !== 'cancelled') failure.value = message;
}

/** For work that nobody awaits. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(showFailure);
}

export const command = (name: WorkbenchCommand) => (): void => inBackground(host.runCommand(name));
