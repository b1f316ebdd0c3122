import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { commandLink, markdownTable, unpackLinkArgument } from '../../../src/extension/markdown';
import { hoverText, likelyReadings } from '../../../src/extension/reading/hover-text';
import { Language } from '../../../src/text/language';

const markdown = new MarkdownIt({ html: true, linkify: true });
const speaker = {
  project: '/p.afara',
  languages: { source: new Language('en').info, target: new Language('yo').info },
};
const translation = (word, status, more = {}) => ({ word, status, reviewers: [], ...more });
const hoverOf = (word, translations, more = {}) =>
  hoverText(
    { side: 'source', start: 0, end: 1, headword: { word, status: 'undecided', translations }, spellings: [], ...more },
    speaker,
  );
const tagsOf = (text) => markdown.render(text).match(/<\/?\w+/g);
const hostile = fc
  .array(fc.constantFrom(...'<>[]()*_`|\\&#!$\n-', 'img src=x', 'command:x', 'http://a.example', 'ọ̀', ' '))
  .map((parts) => `a${parts.join('')}z`);

it('shows checked translations, then three proposals, and nothing rejected', () => {
  const proposals = ['p1', 'p2', 'p3', 'p4'].map((word) => translation(word, 'proposed', { confidence: 0.25 }));
  const text = hoverOf('water', [...proposals, translation('iná', 'rejected'), translation('omi', 'accepted')]);
  const lines = text.split('\n').filter((line) => line.startsWith('- '));
  expect(lines.map((line) => line.split(' · ')[0])).toEqual([
    '- **omi** — ✓ checked',
    ...['p1', 'p2', 'p3'].map((word) => `- ${word} — *proposal, 25%*`),
  ]);
});

it('leaves out a long shot once a translation is checked', () => {
  const longShot = translation('iná', 'proposed', { confidence: 0.02 });
  expect(hoverOf('water', [longShot])).toContain('iná');
  expect(hoverOf('water', [translation('omi', 'accepted'), longShot])).not.toContain('iná');
});

it('says nothing when all that is known is rejected', () => {
  expect(hoverOf('water', [translation('iná', 'rejected')])).toBe('');
});

it('gives no word, note or example the power to add markup', () => {
  const hoverWith = (text) =>
    hoverOf(text, [translation(text, 'accepted', { note: text }), translation(text, 'proposed')], {
      spellings: [{ word: text, status: 'checked', translations: [translation(text, 'accepted')] }],
      example: { source: { text: `x ${text}`, marks: [[0, 1]] } },
    });
  fc.assert(fc.property(hostile, (text) => void expect(tagsOf(hoverWith(text))).toEqual(tagsOf(hoverWith('plain')))));
});

it('keeps any text inside its cell of a table', () => {
  const tableWith = (text) => tagsOf(markdownTable(['a', 'b'], [[text, 1]]));
  fc.assert(fc.property(hostile, (text) => void expect(tableWith(text)).toEqual(tableWith('plain'))));
});

it('carries a word through a link that is decoded twice', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (word) => {
      const query = /\?(.*)\)$/.exec(commandLink('Go', 'afara.go', { word: `%41${word}` }))[1];
      const [packed] = JSON.parse(decodeURIComponent(decodeURIComponent(query)));
      expect(unpackLinkArgument(packed)).toEqual({ word: `%41${word}` });
    }),
  );
});

it("puts the likelier language first, and drops a word that the other's text only quotes", () => {
  const reading = (side, frequencyRank, status = 'proposed') => ({
    side,
    headword: { word: 'a', frequencyRank, translations: [translation('b', status)] },
    spellings: [],
  });
  const sides = (...lookups) => likelyReadings(lookups).map(({ side }) => side);
  expect(sides(reading('source', 30), reading('target', 10))).toEqual(['target', 'source']);
  expect(sides(reading('source', 30), reading('target', 6000))).toEqual(['source']);
  expect(sides(reading('source', 30), reading('target', 6000, 'accepted'))).toEqual(['source', 'target']);
  expect(sides(reading('source', undefined), reading('target', undefined, 'accepted'))).toEqual(['target']);
});
