import { signal } from '@preact/signals';
import { AfaraError, toAfaraError } from '../../src/protocol/errors';
import type { Step, UndoState } from '../../src/protocol/review';
import { otherSide } from '../../src/protocol/sides';
import type { Channel, Verdict } from '../../src/protocol/verdicts';
import { host } from '../host';
import { announce, announcement } from '../state/notices';
import { oneAtATime } from '../state/one-at-a-time';
import { goTo, noteJudged, query } from './cursor';
import { choose, reading, reread } from './reading';
import { inTurn } from './turns';
import { describeVerdicts, headwordOf } from './wording';

export const undoState = signal<UndoState>({ canUndo: false, canRedo: false });

/** A step that could not be written. Until it is dealt with, keys typed on in good faith must not give verdicts. */
export const unsaved = signal<{ message: string; retry: () => void }>();

export const refreshUndoState = oneAtATime(async () => {
  undoState.value = await host.undoState();
});

const headwordSide = () => reading.value?.side ?? query.value.side;
const dropKeysBehind = () => new AfaraError('cancelled', 'An earlier verdict was not saved.');

async function write(what: string, request: () => Promise<Step>, afterwards: (step: Step) => unknown): Promise<void> {
  if (unsaved.value) throw dropKeysBehind();
  let step: Step;
  try {
    step = await request();
  } catch (thrown) {
    const retry = () => {
      unsaved.value = undefined;
      inTurn(() => write(what, request, afterwards));
    };
    announcement.value = undefined;
    unsaved.value = { message: `Not saved: ${what}. ${toAfaraError(thrown).message}`, retry };
    throw dropKeysBehind();
  }
  undoState.value = step;
  noteJudged();
  await afterwards(step);
}

/** Resolves, and says so on screen, once the verdicts are on disk. */
export function save(verdicts: Verdict[], channel: Channel = 'workbench', settle = false): Promise<void> {
  const what = describeVerdicts(verdicts, headwordSide());
  return write(
    what,
    () => host.record(verdicts, channel, settle),
    () => announce('check', `Saved: ${what}`),
  );
}

async function returnTo({ verdicts }: Step, done: string, icon: string, nothingDone: string): Promise<void> {
  const [verdict] = verdicts;
  if (!verdicts.length) return announce('info', nothingDone);
  const { side, word } = headwordOf(verdict, headwordSide());
  announce(icon, `${done}: ${describeVerdicts(verdicts, side)}`);
  await goTo(side, word);
  await reread();
  if (!('word' in verdict)) choose(verdict[otherSide(side)]);
}

export const undo = (): Promise<void> =>
  write(
    'the undo',
    () => host.undo(),
    (step) => returnTo(step, 'Undone', 'discard', 'Nothing to undo'),
  );

export const redo = (): Promise<void> =>
  write(
    'the redo',
    () => host.redo(),
    (step) => returnTo(step, 'Redone', 'redo', 'Nothing to redo'),
  );
