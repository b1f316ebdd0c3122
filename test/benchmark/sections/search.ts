import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../src/compute/matrix';
import { SearchIndex } from '../../../src/compute/search';
import { storedModel } from '../../../src/engine/model/store';
import { Project } from '../../../src/project/project';
import { python, timed } from '../processes';
import { speedUp, startTable } from '../report';
import type { Workload } from '../workload';

const QUERIES = 8192;

/** Top-10 search on the aligned vectors. Our time includes quantising them and rescoring in float32. */
export async function search(workload: Workload) {
  const { space } = await storedModel(await Project.open(workload.project('search')));
  const queries = await space.mapped('source', range(Math.min(QUERIES, space.vectors.source.rows)));
  const keys = await space.mapped('target', range(space.vectors.target.rows));
  const files = Object.entries({ queries, keys }).map(([name, { data }]) => {
    writeFileSync(workload.path(name), data);
    return workload.path(name);
  });
  const faiss = python(join(__dirname, '../faiss_search.py'), ...files, String(keys.columns)).result;

  const find = async (among) => (await SearchIndex.build(among)).nearest(queries, 10);
  // Faiss is timed once it is loaded, so the kernels are compiled first.
  await find(keys.slice(0, 100));
  const ours = await timed(() => find(keys));
  const found = faiss.rows.flatMap((rows, query) => rows.filter((row) => ours.result.rowsOf(query).includes(row)));

  const title = `Top-10 search on ${workload.name}, ${queries.rows} queries`;
  const row = startTable(title, ['Search', 'Wall s', 'CPU s', 'Against Faiss', 'Recall %']);
  row('Faiss, exact', faiss.wall.toFixed(2), faiss.cpu.toFixed(2), '', '');
  row(
    'Afara',
    ours.wall.toFixed(2),
    ours.cpu.toFixed(2),
    speedUp(ours, faiss),
    ((10 * found.length) / queries.rows).toFixed(3),
  );
}
