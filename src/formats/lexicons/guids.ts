import { v5 as nameBasedGuid } from 'uuid';
import { otherSide, type Pair, type Side, type Sides } from '../../protocol/sides';
import type { Language } from '../../text/language';

/** Changing this, or how the names below are built, would duplicate every entry that FLEx has already imported. */
const NAMESPACE = '8d0f5a3c-7b1e-4f62-9c47-2e6a1d95b083';

/** Made from the word alone, so it is the same in every export and for every colleague. */
export function entryGuid(language: Language, headword: string): string {
  return guidOf([language.tag, language.key(headword)]);
}

export function senseGuid(languages: Sides<Language>, side: Side, pair: Pair): string {
  return guidOf([side, otherSide(side)].flatMap((each) => [languages[each].tag, languages[each].key(pair[each])]));
}

function guidOf(names: string[]): string {
  return nameBasedGuid(Buffer.from(names.join('\t')), NAMESPACE);
}
