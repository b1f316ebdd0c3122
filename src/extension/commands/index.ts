import type { Command } from './command';
import { openWorkbench, restartEngine } from './workbench';

/** By their names in package.json, without the `afara.` prefix. */
export const COMMANDS: Record<string, Command> = {
  openWorkbench,
  restartEngine,
};
