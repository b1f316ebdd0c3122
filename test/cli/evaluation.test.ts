import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { afara, afaraJson } from '../support/cli';
import { scratch } from '../support/files';
import { MIRRORED_LANGUAGES, vectorFile } from '../support/mirrored-languages';

const path = scratch({
  ...MIRRORED_LANGUAGES,
  'poor/target.vec': vectorFile('t', { mirrored: true, noise: 0.8, words: 350 }),
  'leaky.txt': `${MIRRORED_LANGUAGES['test.txt']}s1 t1\n`,
  'story.txt': 's1 s2.\r\n\r\ns300?\r\n',
});
const project = path('words.afara');
const anchors = ['--anchors', path('anchors.txt')];

beforeAll(() => {
  afaraJson(
    'align',
    path('source.vec'),
    path('target.vec'),
    ...anchors,
    '--project',
    project,
    '--method',
    'procrustes',
  );
});

describe('evaluate', () => {
  it('prints a score with its sample size, coverage and interval', () => {
    const report = afaraJson('evaluate', project, '--test', path('leaky.txt'), '--reverse');
    expect(report).toMatchObject({ words: 200, coverage: 100, leaked: 1, p1: 100, p1Interval: [98.12, 100] });
    expect(afara('evaluate', project, '--test', path('leaky.txt')).stdout).toMatch(/^all +200 +100\.00 +98\.1 to 100/m);
  });

  it('tells wrong usage from bad input', () => {
    expect(afara('evaluate', project).status).toBe(2);
    expect(afara('evaluate', project, '--test', path('absent.txt'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('absent.txt'),
    });
  });
});

it('hubness sets cosine beside CSLS', () => {
  expect(afara('hubness', project).stdout).toMatch(/^Largest hubs +t\d+ \(\d+\) +t\d+ \(\d+\)$/m);
});

it('gloss takes words or a file', () => {
  expect(afara('gloss', project, 't1,', 't300', '--reverse').stdout).toBe('s1, s300\n');
  expect(afara('gloss', project, path('story.txt')).stdout).toBe('t1 t2.\n\nt300?\n');
});

describe('compare', () => {
  const shared = ['compare', '--source', path('source.vec'), ...anchors, '--test', path('leaky.txt')];

  it('scores a two-by-two table on the common words, and leaves nothing behind', () => {
    const deadProcess = spawnSync(process.execPath, ['--version']).pid;
    mkdirSync(path(`temporary/afara-scratch-${deadProcess}-abc`), { recursive: true });
    for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, path('temporary'));
    const varied = ['--target', path('poor/target.vec'), path('target.vec'), '--normalize', 'none', 'center'];
    const report = afaraJson(...shared, ...varied, '--method', 'procrustes', '--rounds', '0', '--retrieval', 'csls');
    vi.unstubAllEnvs();

    expect(report).toMatchObject({ words: 150, listed: 201, leaked: 1 });
    expect(new Set(report.conditions.map(({ name }) => name)).size).toBe(4);
    expect(report.conditions.map(({ p1 }) => p1 === 100)).toEqual([false, false, true, true]);
    expect(report.differences.map(({ adjustedP }) => adjustedP < 0.05)).toEqual([false, true, true, false]);
    expect(report.interaction.factors).toEqual(['target vectors', 'normalisation']);
    expect(readdirSync(path('temporary'))).toEqual([]);
  });

  it('runs several seeds only where the method depends on chance', () => {
    const { stdout } = afara(
      ...shared,
      '--target',
      path('target.vec'),
      '--method',
      'procrustes',
      'auto',
      '--seeds',
      '2',
    );
    expect(stdout).toMatch(/^1 +procrustes .* [a-z]+$/m);
    expect(stdout).toMatch(/^2 +auto .* [a-z]+ 100\.00, [a-z]+ 100\.00$/m);
  });
});
