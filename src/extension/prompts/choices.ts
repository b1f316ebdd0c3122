import type { Method, Normalization, Retrieval } from '../../protocol/settings';

type Wording<Value extends string> = Record<Value, { label: string; detail: string }>;

export const METHOD_WORDING: Wording<Method> = {
  auto: { label: 'Automatic', detail: 'The most accurate method for what you have given. Recommended.' },
  procrustes: { label: 'Procrustes', detail: "MUSE's supervised method. It needs anchors or parallel text." },
  adversarial: { label: 'Adversarial', detail: "MUSE's method with no anchors. It fails on many distant languages." },
};

export const NORMALIZATION_WORDING: Wording<Normalization> = {
  center: { label: 'Centred', detail: 'Unit length, centred, then unit length again.' },
  unit: { label: 'Unit length', detail: 'Scaled to length 1.' },
  none: { label: 'Not normalised', detail: 'As they stand in the file.' },
};

export const RETRIEVAL_WORDING: Wording<Retrieval> = {
  best: { label: 'Learned ranking', detail: 'What the workbench proposes.' },
  csls: { label: 'CSLS', detail: 'Cosine, corrected for hubs.' },
  nn: { label: 'Cosine', detail: 'The plain nearest neighbour.' },
  isf: { label: 'Inverted softmax', detail: 'An older correction for hubs.' },
};

/** With the `picked` ones ticked. */
export function choicesOf<Value extends string>(wording: Wording<Value>, ...picked: NoInfer<Value>[]) {
  return (Object.keys(wording) as Value[]).map((value) => ({
    ...wording[value],
    value,
    picked: picked.includes(value),
  }));
}
