import type { Side } from '../../protocol/sides';
import { confidenceText } from '../../protocol/wording';

/** What Afara writes into a dictionary so as to know it again. */
export interface Signature {
  side: Side;
  /** The language of the headwords. */
  tag: string;
}

const PROPOSAL = 'Proposed by Afara, not checked';
export const NOT_CHECKED = 'It is marked as a proposal, not as checked.';

export function formatSignature({ side, tag }: Signature): string {
  return `Afara (${side} headwords: ${tag})`;
}

export function parseSignature(text = ''): Signature | undefined {
  const match = /^Afara \((source|target) headwords: (\S+)\)$/.exec(text);
  return match ? { side: match[1] as Side, tag: match[2] } : undefined;
}

/** Marks a proposal in formats that have no place for a status. A note survives the trip through other programs. */
export function proposalNote(confidence = 0): string {
  return `${PROPOSAL} (confidence ${confidenceText(confidence)})`;
}

export function isProposalNote(note = ''): boolean {
  return note.startsWith(PROPOSAL);
}
