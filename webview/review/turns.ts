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
