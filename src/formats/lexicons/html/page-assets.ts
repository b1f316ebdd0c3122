export const STYLE = `
:root { color-scheme: light dark; --ink: #1d1b18; --paper: #fffefb; --faint: #68635b; --accent: #8a3413; --rule: #d9d4c8; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #ebe7de; --paper: #1c1b19; --faint: #aaa498; --accent: #f0a47c; --rule: #45423c; }
}
body { max-width: 66rem; margin: 0 auto; padding: 1.5rem; color: var(--ink); background: var(--paper);
  font: 1.05rem/1.45 "Charis SIL", Charis, "Gentium Plus", "Noto Serif", Cambria, "Times New Roman", serif; }
h1 { margin: 0 0 .4rem; font-size: 1.9rem; }
search { display: flex; gap: 1rem; align-items: baseline; position: sticky; top: 0; z-index: 1; padding: .6rem 0; background: var(--paper); }
input { flex: 1; min-width: 0; padding: .4rem .7rem; font: inherit; border: 1px solid var(--faint); border-radius: .3rem; }
output { color: var(--faint); white-space: nowrap; }
[hidden] { display: none; }
section { columns: 17rem; column-gap: 2rem; column-rule: 1px solid var(--rule); }
h2 { column-span: all; margin: 1.2rem 0 .5rem; color: var(--accent); border-bottom: 1px solid var(--rule); break-after: avoid; }
section p { margin: 0 0 .3rem; padding-inline-start: 1em; text-indent: -1em; break-inside: avoid; overflow-wrap: anywhere; }
dfn { font-style: normal; font-weight: bold; margin-inline-end: .2em; }
b { color: var(--accent); font-size: .85em; }
small, .part, .example { color: var(--faint); }
.proposed { text-decoration: underline dotted; }
@page { margin: 18mm 16mm; @bottom-center { content: counter(page); } }
@media print { body { padding: 0; font-size: 10pt; background: none; } search { display: none; } section { columns: 2; } }
`;

/** A letter typed without its marks finds it with any; a mark that is typed must be there. */
export const SCRIPT = String.raw`
const box = document.querySelector('input');
const count = document.querySelector('output');
const plain = (text) => text.toLowerCase().normalize('NFD').replaceAll('\u0329', '\u0323').replaceAll('\u2019', "'");
const sections = [...document.querySelectorAll('section')].map((section) => ({
  section,
  entries: [...section.querySelectorAll('p')].map((entry) => ({
    entry,
    words: [...entry.querySelectorAll('dfn, .gloss')].map((word) => plain(word.textContent)).join('\n'),
  })),
}));
function search() {
  const letters = [...plain(box.value.trim())].map((letter) => '\\u{' + letter.codePointAt(0).toString(16) + '}');
  const pattern = new RegExp(letters.join('\\p{M}*'), 'u');
  let found = 0;
  for (const { section, entries } of sections) {
    const before = found;
    for (const { entry, words } of entries) {
      entry.hidden = !pattern.test(words);
      if (!entry.hidden) found++;
    }
    section.hidden = found === before;
  }
  count.textContent = found.toLocaleString('en') + (found === 1 ? ' headword' : ' headwords');
}
box.addEventListener('input', search);
document.querySelector('search').hidden = false;
search();
`;
