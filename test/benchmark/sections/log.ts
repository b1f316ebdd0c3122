import { join } from 'node:path';
import { afara, timed } from '../processes';
import { COST_HEADINGS, costCells, startTable } from '../report';
import { Workload, writeRows, type Run } from '../workload';
import { openWorkbench, residentMegabytes } from './workbench';

/** A large log beside one a tenth of its size, on the sample. The words are made up, so the mapping stays as it is. */
export async function log(run: Run & { verdicts: number }) {
  const workload = new Workload('sample', run);
  const row = startTable('A large log', ['Verdicts', 'Action', ...COST_HEADINGS]);
  for (const count of [Math.ceil(run.verdicts / 10), run.verdicts]) {
    const project = workload.project(`log-${count}`);
    const pairs = Array.from({ length: count }, (_, at) => [`en${at.toString(36)}x`, `yo${at.toString(36)}ẹ́`]);
    const time = (name: string, ...args: string[]) =>
      row(count, `\`${name}\``, ...costCells(afara(name, project, ...args)));
    time('import', writeRows(join(run.folder, 'pairs.tsv'), pairs), '--reviewer', 'benchmark');
    time('accept', 'water', 'omi', '--reviewer', 'benchmark');
    time('refine');
    time('translate', pairs[0][0]);
    time('export', join(run.folder, 'checked.tsv'));

    const { engine, wall } = await openWorkbench(project);
    const verdict = await timed(() =>
      engine.review.record('benchmark', [{ ruling: 'accept', source: 'house', target: 'ilé' }], 'workbench'),
    );
    row(count, 'The first page', wall.toFixed(2), '', residentMegabytes(engine));
    row(count, 'A verdict in the workbench', verdict.wall.toFixed(3), '', '');
    await engine.dispose();
  }
}
