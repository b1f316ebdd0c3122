import { diagnose } from '../../align/health';
import { induce } from '../../align/induction';
import { joinPairs, type Mapping } from '../../align/mapping';
import { fitOf } from '../../align/weights';
import { percent, wilsonInterval } from '../../evaluate/statistics';
import type { AccuracyEstimate, AlignmentSummary, Candidate, Changes } from '../../protocol/alignment';
import { bothSides } from '../../protocol/sides';
import type { Ranker } from '../../ranking/training';
import { supervisionOf, type Guidance } from './guidance';
import type { Materials } from './materials';
import type { Revision } from './retriever';

/** On fewer words the interval is too wide to say anything. */
const FEWEST_WORDS_TO_ESTIMATE = 20;
const CRITERION_WORDS = 3000;
const MISFITS = 10;
/** An accepted pair is worth a second look when its cosine is below this share of the anchors' mean. */
const POOR_FIT = 0.5;
const CHANGES_SHOWN = 20;

/** How well a revision worked, as far as can be told with no test file. */
export async function assess(
  materials: Materials,
  { name, alignment: { mapping }, guidance }: Revision,
  heldOut?: Ranker['heldOut'],
): Promise<Omit<AlignmentSummary, 'warnings' | 'changes'>> {
  const { vectors } = materials;
  const { anchors, seeds } = supervisionOf(materials, guidance);
  const estimate = heldOut && estimateOf(heldOut);
  const used = anchors.source.length;
  return {
    ...(await diagnose({
      vectors,
      mapping,
      anchors: joinPairs(anchors, seeds),
      estimate,
      hasParallelText: !!materials.parallel,
    })),
    revision: name,
    words: bothSides((side) => vectors[side].rows),
    anchors: { used, skipped: guidance.anchors.length - used },
    criterion: (await induce(vectors, mapping, CRITERION_WORDS)).criterion,
    estimate,
    misfits: await misfitsOf(materials, mapping, guidance),
  };
}

export function changesBetween(before: Map<string, Candidate[]>, after: Map<string, Candidate[]>): Changes {
  const compared = [...after].flatMap(([headword, candidates]) => {
    const [was, is] = [before.get(headword)?.at(0), candidates.at(0)];
    return was && is ? { headword, before: was.word, after: is.word } : [];
  });
  const changed = compared.filter((change) => change.before !== change.after);
  return { compared: compared.length, changed: changed.length, examples: changed.slice(0, CHANGES_SHOWN) };
}

function estimateOf({ words, hits }: Ranker['heldOut']): AccuracyEstimate | undefined {
  if (words < FEWEST_WORDS_TO_ESTIMATE) return undefined;
  return { p1: percent(hits / words), interval: wilsonInterval(hits, words), words };
}

async function misfitsOf(
  materials: Materials,
  mapping: Mapping,
  guidance: Guidance,
): Promise<AlignmentSummary['misfits']> {
  if (guidance.accepted.length === 0) return [];
  const { vectors, vocabularies } = materials;
  const all = await fitOf(vectors, mapping, materials.rowsOf(guidance.anchors));
  const usual = all.reduce((sum, cosine) => sum + cosine, 0) / all.length;
  const accepted = materials.rowsOf(guidance.accepted);
  return Array.from(await fitOf(vectors, mapping, accepted))
    .map((cosine, at) => ({ ...bothSides((side) => vocabularies[side].words[accepted[side][at]]), cosine }))
    .filter(({ cosine }) => cosine < POOR_FIT * usual)
    .sort((a, b) => a.cosine - b.cosine)
    .slice(0, MISFITS);
}
