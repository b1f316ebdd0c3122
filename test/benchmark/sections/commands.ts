import { afara } from '../processes';
import { COST_HEADINGS, costCells, speedUp, startTable } from '../report';
import { writeRows, type Workload } from '../workload';

const VERDICTS = 50;

/** Each command in a new process, on a project that is already aligned. */
export function commands(workload: Workload) {
  const project = workload.project('commands');
  const row = startTable(`Commands on ${workload.name}`, ['Command', ...COST_HEADINGS, "Against the baseline's job"]);
  const time = (label: string, ...args: string[]) => {
    const cost = afara(...args);
    row(label, ...costCells(cost), speedUp(cost, workload.baseline));
  };
  const on = (name: string, ...args: string[]) =>
    time(`\`${name}\``, ...name.split(' ').toSpliced(1, 0, project), ...args);
  const file = (name: string, rows: string[][]) => writeRows(workload.path(name), rows);
  const { testPairs: pairs, size } = workload;
  const [[headword, translation], [, wrong]] = pairs.toReversed();
  const test = workload.path('test.txt');
  const sentences = pairs.map((_, at) =>
    [0, 1].map((side) =>
      pairs
        .slice(at, at + 8)
        .map((pair) => pair[side])
        .join(' '),
    ),
  );

  on('translate', headword);
  on('translate --reverse', translation);
  on('queue');
  on('evaluate --retrieval nn --test', test);
  on('translate --retrieval isf', headword);
  on(
    'evaluate --similarity',
    file(
      'similarity.txt',
      pairs.map((pair, at) => [...pair, String(at % 5)]),
    ),
  );
  on('evaluate --sentences', file('sentences.tsv', sentences));
  on('hubness');
  on('gloss', sentences[0][0]);
  const text = file(
    'text.txt',
    sentences.map(([sentence]) => [sentence]),
  );
  time(`\`gloss --out\`, ${sentences.length} lines`, 'gloss', project, text, '--out', workload.path('glossed.tsv'));
  time(
    '`export` of a review sheet',
    'export',
    project,
    workload.path('sheet.xlsx'),
    '--format',
    'review',
    '--reviewer',
    'colleague',
  );
  time('`export` of the aligned vectors', 'export', project, workload.path('aligned.vec'));
  on('export --proposals', workload.path('proposals.tsv'));

  on('accept --file', file('accepted.tsv', pairs.slice(0, VERDICTS)), '--reviewer', 'benchmark');
  time(`\`refine\` after ${VERDICTS} verdicts`, 'refine', project);
  on('accept', headword, translation, '--reviewer', 'benchmark');
  on('reject', headword, wrong, '--reviewer', 'benchmark');
  on('undo', '--reviewer', 'benchmark');
  on('redo', '--reviewer', 'benchmark');
  on('import', test, '--reviewer', 'benchmark');
  for (const format of ['tsv', 'lift', 'xlsx', 'html'])
    time(`\`export\` as .${format}`, 'export', project, workload.path(`exports/checked.${format}`));

  if (size !== 'sample') return;
  const vectors = ['--source', workload.path('source.vec'), '--target', workload.path('target.vec')];
  const conditions = ['--method', 'procrustes', '--normalize', 'none', 'center', '--retrieval', 'nn', 'csls'];
  time(
    '`compare`, two by two',
    'compare',
    ...vectors,
    ...conditions,
    '--anchors',
    workload.path('anchors.txt'),
    '--test',
    test,
  );
  time('`demo`', 'demo', workload.path('demo'));
}
