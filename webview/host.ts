import { connect } from '../src/protocol/rpc';
import type { WorkbenchEvents, WorkbenchHost } from '../src/protocol/workbench';

declare function acquireVsCodeApi(): {
  postMessage(message: unknown): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
};

export const editor = acquireVsCodeApi();

const listeners = {} as WorkbenchEvents;

export const host = connect<WorkbenchHost, WorkbenchEvents>(listeners, {
  post: (message: unknown) => editor.postMessage(message),
  on: (receive) => window.addEventListener('message', (event) => receive(event.data)),
});

export function listen(events: WorkbenchEvents): Promise<void> {
  Object.assign(listeners, events);
  return host.ready();
}
