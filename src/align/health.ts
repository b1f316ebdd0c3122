import type { RowStore } from '../compute/matrix';
import type { AccuracyEstimate, Diagnosis } from '../protocol/alignment';
import type { Sides } from '../protocol/sides';
import { anchorEvidence, type AnchorEvidence } from './evidence/anchor-evidence';
import { agreementLead, neighbourAgreement, USABLE_LEAD, wrongAgreement } from './evidence/neighbour-agreement';
import type { Mapping, RowPairs } from './mapping';

/** P@1 in percent that the low end of a held-out estimate must reach. */
const ESTIMATE = { good: 45, usable: 4 };
/** Yoruba vectors from a million tokens reach 0.28, and those from a tenth of that, which are useless, 0.06. */
const COHERENCE = { good: 0.55, usable: 0.13 };
/** Shuffled pairs have a coherence of about ±√2 ÷ their number; this is three times that. */
const COHERENCE_BY_LUCK = 4.2;
const FOLLOWED = { good: 0.6, usable: 0.12 };
const GOOD_LEAD = 0.25;
/** Fewer anchors than this for each dimension leave most of a rotation undetermined, however right they are. */
const WORDS_PER_DIMENSION = 0.7;
/** In a smaller vocabulary even a perfect alignment could be luck, so the anchors are taken on trust. */
const FEWEST_WORDS = 20;

const REVIEW = 'Review the proposals, starting with the most confident.';
const REVIEW_TO_IMPROVE = 'Review the queue, since every accepted pair improves the rest.';
const ADD_PARALLEL_TEXT = 'Parallel text, such as a Bible, helps most.';
const ADD_ANCHORS = 'Add about 100 pairs of common words, or parallel text such as a Bible, and align again.';
const TOO_SMALL: Diagnosis = {
  health: 'weak',
  reason: 'There are too few words to tell whether the alignment worked.',
  nextStep: 'Check each proposal, or use vectors of more words.',
};

interface Examined {
  vectors: Sides<RowStore>;
  mapping: Mapping;
  /** The pairs known from outside the vectors: word lists, verdicts, parallel text. None that self-learning found. */
  anchors: RowPairs;
  estimate?: AccuracyEstimate;
  hasParallelText?: boolean;
}

/** Says whether an alignment worked, with no test file. */
export async function diagnose(examined: Examined): Promise<Diagnosis> {
  const diagnosis = await judge(examined);
  if (diagnosis.nextStep !== REVIEW_TO_IMPROVE || examined.hasParallelText) return diagnosis;
  return { ...diagnosis, nextStep: `${REVIEW_TO_IMPROVE} ${ADD_PARALLEL_TEXT}` };
}

/**
 * The anchors and the shape of the two spaces are separate witnesses, and the word of either is enough, since a failed
 * alignment yields no proposals at all.
 */
async function judge({ vectors, mapping, anchors, estimate }: Examined): Promise<Diagnosis> {
  const evidence = await anchorEvidence(vectors, mapping, anchors);
  const dimensions = Math.min(vectors.source.columns, vectors.target.columns);
  const anchorWords = new Set(anchors.source).size;
  const enough = anchorWords >= WORDS_PER_DIMENSION * dimensions;

  const byEstimate = estimate && judgeEstimate(estimate, evidence);
  if (byEstimate && estimate.interval[1] < ESTIMATE.good) return byEstimate;
  const byAnchors = byEstimate ?? (enough ? judgeAnchors(evidence, anchorWords) : undefined);
  if (byAnchors?.health === 'good') return byAnchors;
  const byNeighbours = await judgeNeighbours(vectors, mapping, byAnchors ? GOOD_LEAD : USABLE_LEAD);
  const diagnosis = byNeighbours ?? byAnchors;
  if (diagnosis) return diagnosis;
  if (anchorWords > 0 && Math.min(vectors.source.rows, vectors.target.rows) < FEWEST_WORDS) return TOO_SMALL;
  return { health: 'failed', ...explainFailure(evidence, anchorWords, enough) };
}

function judgeEstimate({ p1, interval, words }: AccuracyEstimate, { followed }: AnchorEvidence): Diagnosis | undefined {
  // An estimate speaks for a mapping that was made from the anchors, and not for one that ignores them.
  if (followed < FOLLOWED.usable || interval[0] < ESTIMATE.usable) return undefined;
  const reason = `On ${words} anchors that were kept aside, the first proposal was right ${Math.round(p1)}% of the time.`;
  return usable(interval[0] >= ESTIMATE.good, reason);
}

function judgeAnchors(evidence: AnchorEvidence, words: number): Diagnosis | undefined {
  if (evidence.followed < FOLLOWED.usable || !isCoherent(evidence)) return undefined;
  const good = evidence.coherence >= COHERENCE.good && evidence.followed >= FOLLOWED.good;
  const likeness = good ? 'much the same way' : 'a loosely similar way';
  return usable(
    good,
    `The ${words} words with a known translation relate to each other in ${likeness} in both languages.`,
  );
}

function isCoherent({ coherence, pairs }: AnchorEvidence): boolean {
  return coherence >= Math.max(COHERENCE.usable, COHERENCE_BY_LUCK / pairs);
}

async function judgeNeighbours(
  vectors: Sides<RowStore>,
  mapping: Mapping,
  leadNeeded: number,
): Promise<Diagnosis | undefined> {
  const found = await neighbourAgreement(vectors, mapping);
  if (found.share < leadNeeded) return undefined;
  const wrong = await wrongAgreement(vectors);
  const lead = agreementLead(found, wrong);
  if (lead < leadNeeded) return undefined;
  const [kept, byLuck] = [found, wrong].map(({ share }) => Math.round(100 * share));
  return usable(
    lead >= GOOD_LEAD,
    `${kept}% of frequent words keep their closest neighbour when translated; a wrong alignment gives ${byLuck}%.`,
  );
}

function usable(good: boolean, reason: string): Diagnosis {
  return good ? { health: 'good', reason, nextStep: REVIEW } : { health: 'weak', reason, nextStep: REVIEW_TO_IMPROVE };
}

function explainFailure(evidence: AnchorEvidence, anchorWords: number, enough: boolean): Omit<Diagnosis, 'health'> {
  const atChance = 'The translations found are no better than those of a wrong alignment';
  if (anchorWords === 0) return { reason: `${atChance}, and there are no anchors to guide it.`, nextStep: ADD_ANCHORS };
  if (!enough) {
    return { reason: `${atChance}. Known translations cover too few words (${anchorWords}).`, nextStep: ADD_ANCHORS };
  }
  if (isCoherent(evidence)) {
    return {
      reason: `${atChance}, and they disagree with the known ones, which look sound.`,
      nextStep: 'Align again with the default method, which starts from the anchors.',
    };
  }
  return {
    reason: `${atChance}. Words that are related in one language have known translations that are not.`,
    nextStep:
      'Check that each row of the anchors, or of the parallel text, holds a translation. If so, the vectors come from ' +
      'too little text: train them on more, or add parallel text such as a Bible.',
  };
}
