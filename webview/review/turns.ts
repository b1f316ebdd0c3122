import { showFailure } from '../state/notices';

type Action = () => unknown;

const waiting: Action[] = [];
let busy = false;

/**
 * Everything that moves the cursor or gives a verdict waits its turn, so that a key typed ahead acts on what the keys
 * before it left on screen. When one fails, those behind it were aimed at something else, and are dropped.
 */
export function inTurn(action: Action): void {
  waiting.push(action);
  if (!busy) void takeTurns();
}

let lastReplaceable: Action | undefined;

/** Of such actions in an unbroken row, as when a search is typed, only the last need run. */
export function inTurnUnlessOvertaken(action: Action): void {
  if (waiting.at(-1) === lastReplaceable) waiting.pop();
  lastReplaceable = action;
  inTurn(action);
}

async function takeTurns(): Promise<void> {
  busy = true;
  try {
    for (let action; (action = waiting.shift());) await action();
  } catch (thrown) {
    waiting.length = 0;
    showFailure(thrown);
  } finally {
    busy = false;
  }
}
