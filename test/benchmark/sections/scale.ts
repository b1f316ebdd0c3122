import { afara } from '../processes';
import { COST_HEADINGS, costCells, startTable } from '../report';
import { readRows, Workload, type Run } from '../workload';
import { openWorkbench, residentMegabytes } from './workbench';

/** The same files, read whole and read to a tenth. At two million words they take 9 GB of disk, and the cache 5 more. */
export async function scale(run: Run & { scaleWords: number }) {
  const workload = new Workload(String(run.scaleWords), run);
  // The last anchor is within both sizes, and too rare to have stored proposals.
  const [headword] = readRows(workload.path('anchors.txt'), ' ').at(-1);
  const row = startTable('Ten times the words', ['Words a side', 'Action', ...COST_HEADINGS]);
  for (const words of [Math.ceil(run.scaleWords / 10), run.scaleWords]) {
    const aligned = workload.align(String(words), '--max-words', String(words));
    row(words, '`align`', ...costCells(aligned));
    const { engine, wall } = await openWorkbench(aligned.project);
    row(words, 'The first page', wall.toFixed(2), '', residentMegabytes(engine));
    await engine.dispose();
    row(words, '`translate`', ...costCells(afara('translate', aligned.project, headword)));
  }
}
