import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Project } from '../../src/project/project';
import { VerdictLog } from '../../src/project/verdict-log';
import { afaraJson } from '../support/cli';
import { startEngine } from '../support/engine';
import { copyOfAlignedProject } from '../support/review';
import { accept, reject } from '../support/verdicts';

const KILLS = 200;
/** Every so many kills come during a refinement, which costs a second process. */
const REFINING_EVERY = 4;

test('200 kills during verdicts and refinement lose no confirmed verdict, and split no step', async () => {
  const file = copyOfAlignedProject()('p.afara');
  const project = await Project.open(file);
  const { engine, review } = startEngine(file);
  const steps = [];
  let refinementsKilled = 0;

  async function giveVerdictsUntilKilled() {
    for (;;) {
      const n = steps.length;
      const size = n % 10 === 9 ? 5 : 1;
      const verdicts = Array.from({ length: size }, (_, part) => accept(`w${n}`, `part${part}`));
      const step = { word: `w${n}`, size, confirmed: false };
      steps.push(step);
      await review.record('a', verdicts, 'workbench');
      step.confirmed = true;
    }
  }

  const delays = fc.sample(fc.noBias(fc.nat(30)), { numRuns: KILLS, seed: 1 });
  for (const [kill, delay] of delays.entries()) {
    await review.record('a', [reject(`s${kill + 10}`, 't299')], 'workbench');
    let refinement;
    if (kill % REFINING_EVERY === 0) {
      await new Promise((begun) => {
        const task = { report: begun, warn: () => undefined };
        refinement = engine.run('refine', { project: file }, task).then(begun, (error) => {
          begun();
          return error;
        });
      });
    }
    const giving = giveVerdictsUntilKilled().catch((error) => error);
    await setTimeout(delay);
    process.kill(engine.pid, 'SIGKILL');
    expect((await giving).kind).toBe('engine');
    const failure = await refinement;
    if (failure) expect(failure.kind).toBe('engine');
    if (failure) refinementsKilled++;
  }

  const { lexicon } = new VerdictLog(project);
  for (const { word, size, confirmed } of steps)
    expect(confirmed ? [size] : [0, size], word).toContain(lexicon.translations('source', word).length);
  expect(lexicon.pairs('rejected')).toHaveLength(KILLS);
  expect(steps.filter(({ confirmed }) => confirmed).length).toBeGreaterThan(KILLS / 2);
  expect(refinementsKilled).toBeGreaterThan(0);
  expect(afaraJson('translate', file, 'farm').results[0].translations[0].word).toBe('oko');
});
