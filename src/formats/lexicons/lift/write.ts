import { groupBy } from '../../../compute/grouping';
import { otherSide } from '../../../protocol/sides';
import { eachBatch, signatureOf, type ExportedDictionary } from '../dictionary';
import { element, escapeText } from '../markup';
import { arrange, type LiftEntry, type LiftSense } from './arrange';

interface WritingSystems {
  headwords: string;
  glosses: string;
}

/** LIFT 0.13, the version that FLEx imports. It never holds `dateDeleted`, nor anything that differs between runs. */
export async function* formatLift(dictionary: ExportedDictionary): AsyncIterable<string> {
  const taken = new Set<string>();
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<lift version="0.13" producer="${escapeText(signatureOf(dictionary))}">\n`;
  yield* eachBatch(dictionary, (articles) =>
    articles
      .flatMap((article) => arrange(article, dictionary, taken))
      .map((entry) => `${formatEntry(entry, dictionary)}\n`)
      .join(''),
  );
  yield '</lift>\n';
}

function formatEntry(entry: LiftEntry, { side, languages, writingSystems }: ExportedDictionary): string {
  const [headwords, glosses] = [side, otherSide(side)].map((each) => writingSystems?.[each] ?? languages[each].tag);
  const { id, guid, order, modified, citation, headword, senses } = entry;
  const lines = [
    element(citation ? 'citation' : 'lexical-unit', {}, form(headwords, headword)),
    ...groupBy(senses, (sense) => sense.origin?.parentSenseId ?? sense.id ?? sense).map((family) =>
      formatFamily(family, { headwords, glosses }),
    ),
  ];
  const dateModified = modified?.replace(/\.\d+/, '');
  return element('entry', { id, guid, order, dateModified }, `\n${lines.map((line) => `  ${line}\n`).join('')}`);
}

/** A sense with its subsenses. When only subsenses are left, an empty sense keeps them in their place. */
function formatFamily(family: LiftSense[], systems: WritingSystems): string {
  const parent = family.find(({ origin }) => !origin?.parentSenseId);
  const subsenses = family
    .filter((sense) => sense !== parent)
    .map((sense) => element('subsense', { id: sense.id }, formatFields(sense, systems)));
  const id = parent ? parent.id : family[0].origin?.parentSenseId;
  return element('sense', { id }, (parent ? formatFields(parent, systems) : '') + subsenses.join(''));
}

function formatFields(sense: LiftSense, { headwords, glosses }: WritingSystems): string {
  const { gloss, partOfSpeech, note, example, exampleTranslation, origin, proposed } = sense;
  const translation = exampleTranslation ? element('translation', {}, form(glosses, exampleTranslation)) : '';
  return [
    partOfSpeech && element('grammatical-info', { value: partOfSpeech }, ''),
    origin?.definition ? element('definition', {}, form(glosses, gloss)) : form(glosses, gloss, 'gloss'),
    !origin && element('reversal', { type: glosses }, form(glosses, gloss)),
    (example || translation) && element('example', {}, (example ? form(headwords, example) : '') + translation),
    note && element('note', {}, form(glosses, note)),
    proposed && element('trait', { name: 'status', value: 'Proposed' }, ''),
  ]
    .filter(Boolean)
    .join('');
}

function form(lang: string, text: string, name = 'form'): string {
  return element(name, { lang }, element('text', {}, escapeText(text)));
}
