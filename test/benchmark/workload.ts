import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Random } from '../../src/compute/random';
import { afara, python, type Cost } from './processes';

/** What every section is given. */
export interface Run {
  seed: number;
  /** Empty, and removed after the run. */
  folder: string;
}

export function readRows(file: string, separator: string | RegExp = '\t') {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(separator));
}

export function writeRows(file: string, rows: string[][]) {
  writeFileSync(file, rows.map((row) => `${row.join('\t')}\n`).join(''));
  return file;
}

export const INPUTS = ['source.vec', 'target.vec', 'anchors.txt', 'test.txt'];

/** Two vector files with anchors and a test list. */
export class Workload {
  readonly name: string;
  /** Known once the `job` section has run. */
  baseline?: Cost;

  /** `size` is "sample", a number of synthetic words, or a folder that holds the inputs. */
  constructor(
    readonly size: string,
    private readonly run: Run,
  ) {
    if (size === 'sample') {
      this.name = 'the sample';
      this.unpackSample();
    } else if (Number(size)) {
      this.name = `${Number(size).toLocaleString('en')} words`;
      python('synthesize.py', run.folder, '--words', size, '--seed', String(run.seed));
    } else {
      this.name = basename(size);
      for (const name of INPUTS) symlinkSync(resolve(size, name), this.path(name));
    }
  }

  path(name: string) {
    return join(this.run.folder, name);
  }

  /** Pairs that are right, and that no alignment has been given. */
  get testPairs() {
    return readRows(this.path('test.txt'), /[ \t]/);
  }

  align(name: string, ...options: string[]) {
    const languages = this.size === 'sample' ? ['--source-lang', 'en', '--target-lang', 'yo'] : [];
    const project = this.path(`${name}/words.afara`);
    const inputs = [this.path('source.vec'), this.path('target.vec'), '--anchors', this.path('anchors.txt')];
    return { project, ...afara('align', ...inputs, '--project', project, ...languages, ...options) };
  }

  /** A project aligned by the default method, for one section to change as it likes. */
  project(name: string) {
    if (!existsSync(this.path('default'))) this.align('default');
    cpSync(this.path('default'), this.path(name), { recursive: true });
    const project = this.path(`${name}/words.afara`);
    // The first use of a copy checks its cache through, which a user would not wait for each time.
    afara('refine', project);
    return project;
  }

  /** The baseline reads neither gzip nor phrases. A fifth of the headwords are held out as the test list. */
  private unpackSample() {
    writeFileSync(this.path('source.vec'), gunzipSync(readFileSync('media/sample/en.vec.gz')));
    writeFileSync(this.path('target.vec'), gunzipSync(readFileSync('media/sample/yo.vec.gz')));
    const pairs = readRows('media/sample/anchors.tsv').filter((pair) => !pair.join('').includes(' '));
    const headwords = new Random(this.run.seed).shuffle([...new Set(pairs.map(([headword]) => headword))]);
    const heldOut = new Set(headwords.slice(0, headwords.length / 5));
    writeRows(
      this.path('anchors.txt'),
      pairs.filter(([headword]) => !heldOut.has(headword)),
    );
    writeRows(
      this.path('test.txt'),
      pairs.filter(([headword]) => heldOut.has(headword)),
    );
  }
}
