import { join } from 'node:path';
import { sharedData } from '../../support/shared-data';
import { afara } from '../processes';
import { COST_HEADINGS, costCells, startTable } from '../report';
import type { Run } from '../workload';

/** Aligning with no anchors, on the one reference set where that works for every tool. */
export function seedless({ seed, folder }: Run) {
  const row = startTable('No anchors, on wiki-es', ['Command', ...COST_HEADINGS, 'P@1 with CSLS']);
  const vectors = [sharedData('wiki-es/en.vec'), sharedData('wiki-es/es.vec')];
  for (const method of ['auto', 'adversarial']) {
    const project = join(folder, `${method}.afara`);
    const cost = afara('align', ...vectors, '--project', project, '--method', method, '--seed', String(seed));
    const { p1 } = afara('evaluate', project, '--test', sharedData('wiki-es/test.txt'), '--retrieval', 'csls').result;
    row(`\`align --method ${method}\``, ...costCells(cost), p1);
  }
}
