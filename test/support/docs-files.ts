import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import writeWorkbook from 'write-excel-file/node';
import { Random } from '../../src/compute/random';
import { asTsv } from './made-up-languages';
import { lines, numbers } from './mirrored-languages';
import { relatedSpaces } from './spaces';
import { rounded, vecFile } from './vec-text';

const SAMPLE_WORDS = 600;
const SENTENCE_WORDS = 150;
const SPANISH_WORDS = 300;

/** The files that the examples of the docs name, at a size that runs quickly. */
export async function filesOfTheDocs() {
  return { ...(await yorubaFiles()), ...(await spanishFiles()) };
}

/** The start of the sample, and sentences drawn at random from its anchors. */
async function yorubaFiles() {
  const vectors = (name: string) =>
    lines(
      gunzipSync(readFileSync(`media/sample/${name}.gz`))
        .toString()
        .split('\n')
        .slice(1, SAMPLE_WORDS + 1),
    );
  const anchors = readFileSync('media/sample/anchors.tsv', 'utf8');
  const pairs = anchors.split('\n', SENTENCE_WORDS).map((line) => line.split('\t'));
  const random = new Random(1);
  const sentences = numbers(0, 400).map(() => {
    const words = numbers(0, 5 + random.below(6)).map(() => pairs[Math.floor(pairs.length * random.uniform() ** 2)]);
    return { source: words.map(([word]) => word).join(' '), target: words.map(([, word]) => word).join(' ') };
  });
  const text = (side: string, count?: number) => lines(sentences.slice(0, count).map((pair) => pair[side]));
  return {
    'en.vec': vectors('en.vec'),
    'yo.vec': vectors('yo.vec'),
    'words.tsv': anchors,
    'fieldwork.xlsx': await writeWorkbook([['English', 'Yoruba'], ...pairs.slice(0, 20)]).toBuffer(),
    'bible.tsv': asTsv(sentences),
    'text/en/bible.txt': text('source'),
    'text/yo/bible.txt': text('target'),
    'news-en.txt': text('source', 100),
    'news-yo.txt': text('target', 60),
    'story.txt': text('target', 5),
  };
}

/** Two spaces that align without anchors, under the names of the published vectors and dictionaries. */
async function spanishFiles() {
  const spaces = await relatedSpaces({ words: SPANISH_WORDS, dimensions: 8 });
  const vectors = (side: string) =>
    vecFile(numbers(0, SPANISH_WORDS).map((row) => [`${side}${row}`, Array.from(spaces[side].row(row), rounded)]));
  const pairs = (from: number, to: number) => lines(numbers(from, to).map((row) => `source${row} target${row}`));
  return {
    'wiki.en.vec': vectors('source'),
    'wiki.es.vec': vectors('target'),
    'en-es.0-5000.txt': pairs(0, SPANISH_WORDS / 2),
    'en-es.5000-6500.txt': pairs(SPANISH_WORDS / 2, SPANISH_WORDS),
  };
}
