import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { median, quantile } from 'simple-statistics';
import { EngineClient } from '../../../src/extension/engine-client';
import { Project } from '../../../src/project/project';
import { timed } from '../processes';
import { startTable } from '../report';
import type { Workload } from '../workload';

/** Pages are asked for in a hurry, as the workbench asks: rows that are not ready are filled in afterwards. */
const PAGE_ROWS = 50;
const REVIEWER = 'benchmark';
/** Every other action follows the last with no pause. */
const GLANCE_MS = 300;
const AFTER_A_GLANCE = `The next headword, ${GLANCE_MS} ms later`;

async function firstPage({ review }: EngineClient) {
  await review.overview();
  const opened = await review.openList({ side: 'source', order: 'queue' });
  await review.page(opened.id, 0, PAGE_ROWS, true);
  return opened;
}

/** As Align Embeddings does it, with the workbench open from the start. */
async function alignToFirstPage(workload: Workload, aligned: string) {
  const project = workload.path('cold/words.afara');
  const { settings } = await Project.open(aligned);
  await new Project(project, settings).save();
  const engine = new EngineClient({ project, settings: { refineAutomatically: false } });
  try {
    return await timed(async () => {
      await engine.review.overview();
      await engine.run('align', { project, settings });
      await firstPage(engine);
    });
  } finally {
    await engine.dispose();
  }
}

/** A new engine, asked for what the workbench needs before it can show anything. */
export async function openWorkbench(project: string) {
  const engine = new EngineClient({ project, settings: { refineAutomatically: false } });
  const { wall, result: list } = await timed(() => firstPage(engine)).catch(async (error) => {
    await engine.dispose();
    throw error;
  });
  return { engine, list, wall };
}

export function residentMegabytes({ pid }: EngineClient) {
  return Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024);
}

/** Each takes a turn number, and asks about words that no other turn does: rare ones, for which nothing is stored. */
function actionsOn({ review }: EngineClient, pairs: string[][]) {
  const source = (turn: number) => pairs[turn % pairs.length][0];
  const target = (turn: number) => pairs[turn % pairs.length][1];
  const line = (turn: number) =>
    [0, 1, 2, 3, 4, 5].map((word) => source(pairs.length - 1 - ((turn + word) % pairs.length))).join(' ');
  let queue;
  let queued;
  let twoRows;
  const list = async (query) =>
    review.page((await review.openList({ side: 'source', order: 'queue', ...query })).id, 0, PAGE_ROWS, true);
  return {
    'Open the queue': async () => {
      queue = await review.openList({ side: 'source', order: 'queue' });
      queued = await review.page(queue.id, 0, PAGE_ROWS, true);
    },
    'A headword of the queue': async (turn) => {
      twoRows = await review.page(queue.id, 3 * turn, 2);
      return review.headword('source', twoRows[0].word);
    },
    [AFTER_A_GLANCE]: () => review.headword('source', twoRows[1].word),
    'Scroll to any page': (turn) => review.page(queue.id, (turn * 7919) % queue.total, PAGE_ROWS, true),
    'Select a page for a bulk verdict': async () => {
      const page = await review.openList({ side: 'source', order: 'queue', words: queued.map(({ word }) => word) });
      return review.firstProposals(page.id, {});
    },
    'A rare headword': (turn) => review.headword('source', source(turn)),
    Examples: (turn) => review.examples({ source: source(turn) }, 5),
    'Complete a word': (turn) => review.complete('target', target(turn).slice(0, 2)),
    Verdict: (turn) =>
      review.record(REVIEWER, [{ ruling: 'accept', source: source(turn), target: target(turn) }], 'workbench'),
    Undo: () => review.undo(REVIEWER),
    Redo: () => review.redo(REVIEWER),
    Search: (turn) => list({ search: source(turn).slice(0, 3) }),
    Filter: () => list({ status: 'checked' }),
    Sort: () => list({ order: 'alphabetical' }),
    Hover: (turn) => review.lookUp(line(turn), 1, ['source', 'target']),
    'Inline glosses': (turn) => review.inlineGlosses([line(turn), line(turn + 6)], ['source']),
    Progress: () => review.progress('source'),
    Disagreements: () => review.disagreements(),
  };
}

/** Milliseconds by action. The actions take turns, as they do under a reviewer's hands. */
async function sample(actions, firstTurn: number, turns: number) {
  const times: Record<string, number[]> = {};
  for (let turn = firstTurn; turn < firstTurn + turns; turn++)
    for (const name of Object.keys(actions)) {
      if (name === AFTER_A_GLANCE) await setTimeout(GLANCE_MS);
      (times[name] ??= []).push(1000 * (await timed(() => actions[name](turn))).wall);
    }
  return times;
}

/** Starts the next refinement as soon as one ends, until `work` is done. */
async function whileRefining<Result>(engine: EngineClient, project: string, work: () => Promise<Result>) {
  const stop = new AbortController();
  const refine = async () => {
    while (!stop.signal.aborted) await engine.run('refine', { project }, undefined, stop.signal);
  };
  const refining = refine().catch((error) => {
    if (!stop.signal.aborted) throw error;
  });
  const [result] = await Promise.all([work().finally(() => stop.abort()), refining]);
  return result;
}

/** Round trips to a real engine process, through the extension's own client. Drawing the page is not included. */
export async function workbench(workload: Workload, { samples }) {
  const project = workload.project('workbench');
  const cold = await alignToFirstPage(workload, project);
  const { engine, wall } = await openWorkbench(project);
  try {
    const once = startTable(`Opening the workbench on ${workload.name}`, ['Action', 'Wall s']);
    once('Align from a cold cache and show the first page', cold.wall.toFixed(2));
    once('Start the engine and show the first page', wall.toFixed(2));
    const around = { side: 'source', word: workload.testPairs[0][0] } as const;
    for (const [name, work] of Object.entries({
      Hubness: () => engine.run('hubness', { project, side: 'source' }),
      'Hubness again': () => engine.run('hubness', { project, side: 'source' }),
      'Word map': () => engine.run('wordMap', { project }),
      "A word's neighbourhood on the map": () => engine.run('wordMap', { project, around }),
    }))
      once(name, (await timed<unknown>(work)).wall.toFixed(2));

    const actions = actionsOn(engine, workload.testPairs);
    const idle = await sample(actions, 0, samples);
    const busy = await whileRefining(engine, project, () => sample(actions, samples, samples));
    const row = startTable(
      `Workbench and hover on ${workload.name}, in ms over ${samples} turns (engine: ${residentMegabytes(engine)} MB)`,
      ['Action', 'First', 'Median', '95th percentile', '95th while refining'],
    );
    for (const [name, times] of Object.entries(idle))
      row(
        name,
        ...[times[0], median(times), quantile(times, 0.95), quantile(busy[name], 0.95)].map((ms) => ms.toFixed(0)),
      );
    const all = await engine.review.openList({ side: 'source', order: 'queue' });
    const bulk = await timed(() => engine.review.firstProposals(all.id, { minConfidence: 0.9 }));
    row('Count all above 90%, once', (1000 * bulk.wall).toFixed(0), '', '', '');
  } finally {
    await engine.dispose();
  }
}
