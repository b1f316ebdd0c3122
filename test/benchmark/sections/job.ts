import { afara, inTurn, python } from '../processes';
import { COST_HEADINGS, costCells, speedUp, startTable } from '../report';
import { INPUTS, type Workload } from '../workload';

/** Load, align and evaluate from a cold cache, beside the baseline. */
export function job(workload: Workload) {
  const row = startTable(`The whole job on ${workload.name}`, ['Job', ...COST_HEADINGS, 'Against the baseline', 'P@1']);
  const files = INPUTS.map((name) => workload.path(name));
  const baseline = python('baseline.py', ...files);
  workload.baseline = baseline;
  row('`baseline.py`, CSLS', ...costCells(baseline), '', baseline.result.csls.p1);

  for (const [name, method, retrieval] of [
    ['procrustes', 'procrustes', 'csls'],
    ['default', 'auto', 'best'],
  ]) {
    const aligned = workload.align(name, '--method', method);
    const scored = afara('evaluate', aligned.project, '--test', workload.path('test.txt'), '--retrieval', retrieval);
    const both = inTurn(aligned, scored);
    row(`\`align --method ${method}\``, ...costCells(aligned), '', '');
    row(`\`evaluate --retrieval ${retrieval}\``, ...costCells(scored), '', '');
    row('**Both**', ...costCells(both), speedUp(both, baseline), scored.result.p1);
  }
}
