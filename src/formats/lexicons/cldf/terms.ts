export const TERMS = 'http://cldf.clld.org/v1.0/terms.rdf#';

/** The metadata file of a dataset that is exported as a folder. */
export const METADATA_NAME = 'cldf-metadata.json';

/** Columns of the sense table for which the ontology has no term there. */
export const OWN_COLUMNS = {
  partOfSpeech: 'Part_Of_Speech',
  example: 'Example',
  exampleTranslation: 'Example_Translation',
};
