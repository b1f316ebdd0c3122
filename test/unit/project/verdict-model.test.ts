import { cpSync, existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lexicon } from '../../../src/project/lexicon';
import { LogFolder } from '../../../src/project/log/folder';
import { VerdictLog } from '../../../src/project/verdict-log';
import { projectWithoutVectors } from '../../support/review';
import { onHeadword } from '../../support/verdicts';

const reviewer = fc.constantFrom('a', 'b', 'c');
const source = fc.constantFrom('x', 'y', 'z');
const onPair = fc.record({ ruling: fc.constantFrom('accept', 'reject'), source, target: fc.constantFrom('p', 'q') });
const actionOn = (verdict) =>
  fc.record({
    type: fc.constantFrom('record', 'record', 'record', 'undo', 'undo', 'redo', 'redo', 'restart', 'copy'),
    reviewer,
    verdicts: fc.array(verdict, { minLength: 1, maxLength: 3 }),
    window: fc.constantFrom(0, 1),
  });

/** Each reviewer has a stack of steps, and holds the opinion of the last step that names a pair. */
class PlainModel {
  done = { a: [], b: [], c: [] };
  undone = { a: [], b: [], c: [] };

  apply({ type, reviewer, verdicts }) {
    const [done, undone] = [this.done[reviewer], this.undone[reviewer]];
    if (type === 'undo') undone.push(...done.splice(-1));
    if (type === 'redo') done.push(...undone.splice(-1));
    if (type === 'record') {
      done.push(verdicts);
      undone.length = 0;
    }
  }

  statuses() {
    const statuses = {};
    for (const steps of Object.values(this.done)) {
      const opinions = new Map(steps.flat().map(({ source, target, ruling }) => [source + target, `${ruling}ed`]));
      for (const [pair, status] of opinions)
        statuses[pair] = (statuses[pair] ?? status) === status ? status : 'disputed';
    }
    return statuses;
  }
}

function perform(log, { type, reviewer, verdicts }, settle = false) {
  if (type === 'record') log.record(reviewer, verdicts, 'workbench', settle);
  else if (type === 'undo' || type === 'redo') log.reverse(type, reviewer, 'workbench');
  else log.refresh();
}

test('two windows that restart at random agree with a plain model at every step', async () => {
  const actions = fc.array(actionOn(onPair), { minLength: 80, maxLength: 80 });
  const property = fc.asyncProperty(actions, async (actions) => {
    const project = await projectWithoutVectors();
    const windows = [new VerdictLog(project), new VerdictLog(project)];
    const model = new PlainModel();
    for (const action of actions) {
      if (action.type === 'restart') windows[action.window] = new VerdictLog(project);
      const log = windows[action.window];
      perform(log, action);
      model.apply(action);
      const statuses = log.lexicon.entries().map(({ source, target, status }) => [source + target, status]);
      expect(Object.fromEntries(statuses)).toEqual(model.statuses());
      expect(log.undoState(action.reviewer)).toEqual({
        canUndo: model.done[action.reviewer].length > 0,
        canRedo: model.undone[action.reviewer].length > 0,
      });
    }
  });
  await fc.assert(property, { numRuns: 6 });
});

test('two machines that copy logs at random end alike, whatever order the records are read in', async () => {
  const ruling = fc.constantFrom('defer', 'flag', 'no-equivalent', 'not-a-headword');
  const verdict = fc.oneof(
    onPair,
    onPair,
    fc.tuple(ruling, source).map((parts) => onHeadword(...parts)),
  );
  const actions = fc.array(fc.tuple(actionOn(verdict), fc.boolean()), { minLength: 30, maxLength: 30 });
  const outcome = (lexicon) => ({
    entries: lexicon.entries(),
    disagreements: lexicon.disagreements(),
    rulings: ['x', 'y', 'z'].map((key) => lexicon.headwordRuling('source', key)),
    undo: ['a', 'b', 'c'].map((name) => [lexicon.history.toUndo(name)?.id, lexicon.history.toRedo(name)?.id]),
  });
  const property = fc.asyncProperty(actions, fc.gen(), async (actions, generate) => {
    const projects = [await projectWithoutVectors(), await projectWithoutVectors()];
    const logs = projects.map((project) => new VerdictLog(project));
    const copyFrom = (from) =>
      existsSync(projects[from].verdictFolder) &&
      cpSync(projects[from].verdictFolder, projects[1 - from].verdictFolder, { recursive: true });
    for (const [action, settle] of actions) {
      if (action.type === 'copy') copyFrom(action.window);
      else perform(logs[action.window], action, settle);
    }
    for (const from of [0, 1, 0]) copyFrom(from);
    for (const log of logs) log.refresh();
    const { records } = new LogFolder(projects[0].verdictFolder).read();
    const shuffled = new Lexicon(projects[0].languages);
    shuffled.add(generate(fc.shuffledSubarray, records, { minLength: records.length }));
    expect(outcome(logs[1].lexicon)).toEqual(outcome(logs[0].lexicon));
    expect(outcome(shuffled)).toEqual(outcome(logs[0].lexicon));
  });
  await fc.assert(property, { numRuns: 6 });
});
