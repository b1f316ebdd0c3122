/** MDF has one set of markers for English, and another for the national language. */
export const GLOSS_MARKERS = {
  english: { gloss: 'ge', reversal: 're', definition: 'de', exampleTranslation: 'xe' },
  national: { gloss: 'gn', reversal: 'rn', definition: 'dn', exampleTranslation: 'xn' },
};
export type GlossMarkers = typeof GLOSS_MARKERS.english;

export const SIGNATURE_MARKER = '_producer';

export function markersFor(glossLanguage: string): GlossMarkers {
  return /^(en|und)\b/.test(glossLanguage) ? GLOSS_MARKERS.english : GLOSS_MARKERS.national;
}
