import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Language } from '../../../src/text/language';
import { sharedData, sharedInputs } from '../../support/shared-data';
import { afara } from '../processes';
import { startTable } from '../report';
import { readRows, writeRows, type Run } from '../workload';
import { yieldPlot } from '../yield-plot';

const STARTING_WORDS = 100;
const JUDGMENTS = 200;
const BATCH = 50;
const PLOT = 'docs/images/review-yield.svg';

const yoruba = (name: string) => sharedData('yoruba', name);

/** Answers from the Yoruba anchor list, and passes over the headwords that it does not hold. */
class Reviewer {
  /** Most frequent first. */
  private readonly answers = new Map<string, string[]>();
  readonly start: string[][];

  constructor() {
    const [english, yorubaWords] = ['en.vec', 'yo.vec'].map((name) => readRows(yoruba(name), / .*/).slice(1).flat());
    const language = new Language('yo');
    const pairs = readRows(yoruba('anchors.txt'), /[ \t]/).map(([source, target]) => [source, language.key(target)]);
    const withVector = new Set(yorubaWords.filter(Boolean).map((word) => language.key(word)));
    for (const word of english.filter(Boolean)) {
      const listed = pairs.filter(([source]) => source === word).map(([, target]) => target);
      if (listed.length > 0) this.answers.set(word, listed);
    }
    const usable = [...this.answers].filter(([, listed]) => listed.some((word) => withVector.has(word)));
    this.start = usable.slice(0, STARTING_WORDS).flatMap(([word, listed]) => listed.map((target) => [word, target]));
    for (const [word] of this.start) this.answers.delete(word);
  }

  get headwords() {
    return [...this.answers.keys()];
  }

  /** Verdicts on the first proposals of the first `count` headwords that it knows, but for pairs already `judged`. */
  judge(results, count: number, judged: { pair: string[] }[]) {
    const seen = new Set(judged.map(({ pair }) => pair.join('\t')));
    return results
      .map(({ word, translations }) => [word, translations.find(({ status }) => status === 'proposed')?.word])
      .filter((pair) => pair[1] && this.answers.has(pair[0]) && !seen.has(pair.join('\t')))
      .slice(0, count)
      .map((pair) => ({ pair, accepted: this.answers.get(pair[0]).includes(pair[1]) }));
  }
}

function workThroughQueue(person: Reviewer, project: string, rulings: string[]) {
  const judged = [];
  for (let batch = 0; batch < JUDGMENTS / BATCH; batch++) {
    const verdicts = person.judge(afara('queue', project, '--top', '2000').result.results, BATCH, judged);
    judged.push(...verdicts);
    for (const ruling of rulings) {
      const pairs = verdicts.filter(({ accepted }) => accepted === (ruling === 'accept')).map(({ pair }) => pair);
      if (pairs.length > 0)
        afara(ruling, project, '--file', writeRows(`${project}.tsv`, pairs), '--reviewer', 'simulated');
    }
    afara('refine', project);
  }
  return judged;
}

/** How many pairs a reviewer gains from 200 judgments of one proposal each. */
export function reviewer({ folder }: Run) {
  const person = new Reviewer();
  const anchors = writeRows(join(folder, 'start.tsv'), person.start);
  const row = startTable(`A simulated reviewer on Yoruba, from ${STARTING_WORDS} anchor words`, [
    ...['Order of work', 'Judgments', 'Accepted', 'Test P@1 before', 'after'],
  ]);
  const simulate = (name: string, method: string, retrieval: string, work) => {
    const project = join(folder, `${name.replace(/\W/g, '')}.afara`);
    afara('align', ...sharedInputs('yoruba', 'yo', anchors), '--project', project, '--method', method);
    const score = () => afara('evaluate', project, '--test', yoruba('test.txt'), '--retrieval', retrieval).result.p1;
    const before = score();
    const accepted = work(project).map((verdict) => verdict.accepted);
    row(name, accepted.length, accepted.filter(Boolean).length, before, score());
    return { name, accepted };
  };
  const series = [
    simulate('The queue', 'auto', 'best', (project) => workThroughQueue(person, project, ['accept', 'reject'])),
    simulate('The queue, rejections withheld', 'auto', 'best', (project) =>
      workThroughQueue(person, project, ['accept']),
    ),
    simulate('A fixed Procrustes list', 'procrustes', 'csls', (project) => {
      const headwords = person.headwords.slice(0, JUDGMENTS);
      return person.judge(
        afara('translate', project, ...headwords, '--retrieval', 'csls').result.results,
        JUDGMENTS,
        [],
      );
    }),
  ];
  mkdirSync(dirname(PLOT), { recursive: true });
  writeFileSync(PLOT, yieldPlot(series, JUDGMENTS));
}
