import type { EvidenceKind } from '../protocol/alignment';

/**
 * What the ranker knows of a pair, each scaled to about 1: the evidence that it belongs to, and its weight before any
 * training. Training is drawn back to those weights, so a project with few anchors keeps close to them. They are
 * round figures near what the anchors of four pairs of languages teach.
 */
const TABLE = {
  constant: [undefined, -1.6],
  headwordLacksVector: [undefined, -3],
  headwordRarity: [undefined, -0.6],
  headwordDensity: [undefined, 0],
  headwordLength: [undefined, 0],
  candidateLacksVector: ['vectors', -2],
  csls: ['vectors', 0.55],
  cslsBehindBest: ['vectors', 0.5],
  cslsRank: ['vectors', -0.3],
  behindOwnBest: ['mutual', 0.15],
  candidateDensity: ['hubness', -0.1],
  rarer: ['frequency', -0.45],
  frequencyGap: ['frequency', -0.3],
  editLikeness: ['spelling', 0.9],
  sameLetters: ['spelling', 0.4],
  sharedPrefix: ['spelling', 0.3],
  respelling: ['spelling', 0.3],
  affixes: ['form', 0.5],
  lengthGap: ['form', 0],
  alsoInOwnLanguage: ['form', -0.5],
  citationForm: ['form', 0.3],
  markedTwin: ['form', 0],
  barerTwin: ['form', -0.4],
  anchoredElsewhere: ['related', 0.1],
  inducedElsewhere: ['related', -0.1],
  relativeTranslates: ['related', 0],
  relativesAgree: ['related', 1.4],
  headwordUnlinked: [undefined, 0],
  links: ['parallel', 0.2],
  linkProbability: ['parallel', 0.8],
  reverseProbability: ['parallel', 0.5],
  lexicalProbability: ['parallel', 0.4],
  cooccurrence: ['parallel', 0.3],
  linkedToRelatives: ['parallel', 0.5],
  linkedInLongerWords: ['parallel', 0.6],
  holdsLinkedWords: ['parallel', 0],
  linkedTwins: ['parallel', 0],
  linkedPhrase: ['parallel', 0],
  linkedLength: ['parallel', -0.3],
  overruledByLinks: ['vectors', -0.8],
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
