import { createHash } from 'node:crypto';
import type { LanguageInfo } from '../../../protocol/review';
import { otherSide, type Side } from '../../../protocol/sides';
import type { Entry } from '../../../protocol/verdicts';
import { confidenceText } from '../../../protocol/wording';
import { bySpelling, eachBatch, senseOf, type Article, type ExportedDictionary } from '../dictionary';
import { element, escapeText } from '../markup';
import { initialReader } from './initials';
import { SCRIPT, STYLE } from './page-assets';

interface PageLanguages {
  headwords: LanguageInfo;
  glosses: LanguageInfo;
}

/** One file that can be searched and printed, and that fetches nothing. */
export async function* formatHtml(dictionary: ExportedDictionary): AsyncIterable<string> {
  const { side, languages } = dictionary;
  const page = { headwords: languages[side].info, glosses: languages[otherSide(side)].info };
  const initialOf = initialReader(languages[side]);
  let open: string | undefined;
  const sectionFor = (key: string): string => {
    const initial = initialOf(key);
    if (initial === open) return '';
    const closing = open === undefined ? '' : '</section>\n';
    open = initial;
    return `${closing}<section>${initial && inLanguage('h2', page.headwords, initial)}\n`;
  };
  yield opening(dictionary.title, page);
  yield* eachBatch(dictionary, (articles) =>
    bySpelling(articles, side)
      .map((article) => sectionFor(article.key) + formatArticle(article, side, page))
      .join(''),
  );
  yield `${open === undefined ? '' : '</section>\n'}</main>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

function opening(title: string, { headwords }: PageLanguages): string {
  const hash = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>${escapeText(title)}</h1></header>
<search hidden><input type="search" dir="auto" aria-label="Search" placeholder="Search either language, with or without marks"><output></output></search>
<main dir="${headwords.direction}">
`;
}

function formatArticle({ headword, entries }: Article, side: Side, page: PageLanguages): string {
  const senses = entries.map(
    (entry, index) => (entries.length > 1 ? `<b>${index + 1}</b>&nbsp;` : '') + formatSense(entry, side, page),
  );
  return `<p>${inLanguage('dfn', page.headwords, headword)} ${senses.join(' ')}</p>\n`;
}

function formatSense(entry: Entry, side: Side, { headwords, glosses }: PageLanguages): string {
  const { gloss, partOfSpeech, note, example, exampleTranslation } = senseOf(entry, side);
  const proposed = entry.status === 'proposed';
  const remark = proposed ? `proposed, ${confidenceText(entry.confidence ?? 0)}` : note;
  return [
    partOfSpeech && element('i', { class: 'part', dir: 'auto' }, escapeText(partOfSpeech)),
    inLanguage('span', glosses, gloss, proposed ? 'gloss proposed' : 'gloss'),
    remark && element('small', { dir: 'auto' }, `[${escapeText(remark)}]`),
    example && inLanguage('i', headwords, example, 'example'),
    exampleTranslation && inLanguage('span', glosses, `‘${exampleTranslation}’`, 'example'),
  ]
    .filter(Boolean)
    .join(' ');
}

function inLanguage(name: string, { tag, direction }: LanguageInfo, text: string, style?: string): string {
  return element(name, { class: style, lang: tag, dir: tag === 'und' ? 'auto' : direction }, escapeText(text));
}
