import { cpSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { afara } from '../support/cli';
import { documentedCommands, PAGES, runDocumented, tokensOf } from '../support/docs';
import { filesOfTheDocs } from '../support/docs-files';
import { scratch } from '../support/files';

describe('the examples', () => {
  let start;
  beforeAll(async () => {
    start = scratch(await filesOfTheDocs());
    const align = 'afara align en.vec yo.vec --source-lang en --target-lang yo --anchors words.tsv';
    runDocumented(`${align} --project yoruba.afara`, start());
  });

  test.each(documentedCommands({ withData: false }))('of $page run in order', ({ lines }) => {
    const folder = scratch()();
    cpSync(start(), folder, { recursive: true });
    for (const line of lines) runDocumented(line, folder);
  });
});

/** As GitHub names them. */
function headingIds(page: string) {
  const tokens = tokensOf(page);
  return tokens
    .filter((_, at) => tokens[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const links = tokensOf(page).flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  const broken = links
    .filter((link) => !link.startsWith('https://'))
    .filter((link) => {
      const [path, heading] = decodeURI(link).split('#');
      const file = path ? join(dirname(page), path) : page;
      return !existsSync(file) || (heading && !headingIds(file).includes(heading));
    });
  expect(broken).toEqual([]);
});

test('the reference gives each command the options of its --help, and no others', () => {
  const optionsIn = (text: string) =>
    [...new Set(text.match(/--[a-z][a-z-]*/g))].filter((option) => !/^--(help|json|threads)$/.test(option)).sort();
  const synopses = tokensOf('docs/commands.md')
    .filter(({ info }) => info === 'text')
    .flatMap(({ content }) => content.split(/^afara /m).slice(1));
  const names = afara('--help').stdout.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  const inHelp = (name: string) =>
    afara(name, '--help')
      .stdout.match(/^ {2}--\S+/gm)
      .join(' ');
  expect(Object.fromEntries(synopses.map((synopsis) => [synopsis.split(/\s/)[0], optionsIn(synopsis)]))).toEqual(
    Object.fromEntries(names.map((name) => [name, optionsIn(inHelp(name))])),
  );
});
