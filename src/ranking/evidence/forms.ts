import { spread } from '../../compute/matrix';
import { FEATURE } from '../features';
import type { Direction, Evidence, Slate } from '../slate';
import type { KnownPair } from './known';

/** Counts are drawn towards chance by this much, so that rare beginnings and endings say little. */
const SMOOTHING = 2;
const COMMON_WORDS = 10_000;
/** Enough of them to count edges on. */
const SAMPLE_WORDS = 3000;

const edgesOf = (word: string): string[] => [`<${word.slice(0, 1)}`, `<${word.slice(0, 2)}`, `${word.slice(-2)}>`];

function countEdges(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const edge of words.flatMap(edgesOf)) counts.set(edge, (counts.get(edge) ?? 0) + 1);
  return counts;
}

/** Whether a candidate is the form that a dictionary would cite: fully marked, and with no inflection or clitic. */
export function formsEvidence({ across }: Direction, known: KnownPair[]): Evidence {
  const cited = [...new Set(known.filter(({ anchor }) => anchor).map(({ translation }) => across.words[translation]))];
  const words = Math.min(across.words.length, COMMON_WORDS);
  const common = Array.from(spread(Math.min(words, SAMPLE_WORDS), words), (id) => across.words[id]);
  const [inAnchors, inText] = [countEdges(cited), countEdges(common)];
  const scores = new Float32Array(across.words.length).fill(NaN);

  function citability(id: number): number {
    const ratioOf = (edge: string): number =>
      ((inAnchors.get(edge) ?? 0) + SMOOTHING) / (((inText.get(edge) ?? 0) * cited.length) / common.length + SMOOTHING);
    if (Number.isNaN(scores[id]))
      scores[id] = edgesOf(across.words[id]).reduce((sum, edge) => sum + Math.log(ratioOf(edge)), 0) / 2;
    return scores[id];
  }

  const marksOn = (id: number): number => across.words[id].normalize('NFD').length;

  function describe(slate: Slate): void {
    const spellings = slate.candidates.map((id) => across.folded[id]);
    slate.candidates.forEach((id, at) => {
      slate.set(at, FEATURE.citationForm, citability(id));
      if (spellings.indexOf(spellings[at]) === spellings.lastIndexOf(spellings[at])) return;
      const twins = slate.candidates.filter((_, other) => spellings[other] === spellings[at]);
      slate.set(at, FEATURE.markedTwin, Number(twins.some((twin) => marksOn(twin) < marksOn(id))));
      slate.set(at, FEATURE.barerTwin, Number(twins.some((twin) => marksOn(twin) > marksOn(id))));
    });
  }
  return (slates) => () => slates.forEach(describe);
}
