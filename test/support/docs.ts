import MarkdownIt from 'markdown-it';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'shell-quote';
import { expect } from 'vitest';
import { CLI } from './cli';
import { sharedData } from './shared-data';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const USES_DATA = /\$DATA\b/;
/** Code within a sentence or a table is an example when it has an argument, and no placeholder such as FILE. */
const INLINE_EXAMPLE = /^afara \w+ (?!.*\b[A-Z]+\b)[^-]/;

/** A page's blocks, each followed by what is inside it. */
export function tokensOf(page: string) {
  return new MarkdownIt().parse(readFileSync(page, 'utf8'), {}).flatMap((token) => [token, ...(token.children ?? [])]);
}

/** The `afara` lines of each page that has any: those of blocks that read the reference data, or else all the others. */
export function documentedCommands({ withData }: { withData: boolean }) {
  const linesOf = (page: string) =>
    tokensOf(page)
      .filter(({ type, info, content }) => (type === 'code_inline' ? INLINE_EXAMPLE.test(content) : info === 'sh'))
      .filter(({ content }) => USES_DATA.test(content) === withData)
      .flatMap(({ content }) => content.replaceAll('\\\n', '').split('\n'))
      .filter((line) => /(^|\s)afara /.test(line));
  return PAGES.map((page) => ({ page, lines: linesOf(page) })).filter(({ lines }) => lines.length > 0);
}

/** Runs a line of the docs in `folder`. No shell is used, so that it runs on Windows too. */
export function runDocumented(line: string, folder: string) {
  const [program, ...args] = parse(line, { DATA: sharedData() }).filter((word) => word.comment === undefined);
  const isPlain = program === 'afara' && args.every((word) => typeof word === 'string');
  expect(isPlain, `Write one plain command, with no loop, pipe or wildcard: ${line}`).toBe(true);
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8' });
  expect(status, `${line}\n${stderr}`).toBe(0);
  expect(stdout.trim(), line).not.toBe('');
}
