import type { EvidenceKind } from '../protocol/alignment';

/**
 * What the ranker knows of a pair, each scaled to about 1: the evidence that it belongs to, and its weight before any
 * training. Training is drawn back to those weights, so a project with few anchors keeps close to them.
 */
const TABLE = {
  constant: [undefined, -2.5],
  headwordLacksVector: [undefined, -3],
  headwordRarity: [undefined, -0.4],
  headwordDensity: [undefined, 0],
  headwordLength: [undefined, 0],
  candidateLacksVector: ['vectors', -2],
  csls: ['vectors', 0.7],
  cslsBehindBest: ['vectors', 0.6],
  cslsRank: ['vectors', -0.2],
  behindOwnBest: ['mutual', 0.2],
  candidateDensity: ['hubness', 0],
  rarer: ['frequency', -0.3],
  frequencyGap: ['frequency', -0.3],
  editLikeness: ['spelling', 1],
  sameLetters: ['spelling', 0.2],
  sharedPrefix: ['spelling', 0.2],
  respelling: ['spelling', 0.5],
  affixes: ['spelling', 0.3],
  lengthGap: ['spelling', 0],
  alsoInOwnLanguage: ['spelling', -0.3],
  citationForm: ['spelling', 0.2],
  markedTwin: ['spelling', 0],
  barerTwin: ['spelling', -0.3],
  anchoredElsewhere: ['related', 0],
  inducedElsewhere: ['related', -0.2],
  relativeTranslates: ['related', 0.5],
  relativesAgree: ['related', 0.8],
  headwordUnlinked: [undefined, 0],
  links: ['parallel', 0.3],
  linkProbability: ['parallel', 1],
  reverseProbability: ['parallel', 0.3],
  lexicalProbability: ['parallel', 0.5],
  cooccurrence: ['parallel', 0.3],
  linkedToRelatives: ['parallel', 0.5],
  linkedInLongerWords: ['parallel', 0.5],
  holdsLinkedWords: ['parallel', 0],
  linkedTwins: ['parallel', 0],
  linkedPhrase: ['parallel', 0],
  linkedLength: ['parallel', -0.3],
  overruledByLinks: ['vectors', -1],
} as const satisfies Record<string, [EvidenceKind | undefined, number]>;

const entries = Object.entries(TABLE);

/** The column of each feature. */
export const FEATURE = Object.fromEntries(entries.map(([name], column) => [name, column])) as Record<
  keyof typeof TABLE,
  number
>;
export const FEATURE_COUNT = entries.length;
export const FEATURE_EVIDENCE = entries.map(([, [evidence]]) => evidence);
export const PRIOR_WEIGHTS = Float32Array.from(entries, ([, [, weight]]) => weight);
