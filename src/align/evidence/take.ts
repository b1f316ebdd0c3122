import type { RowStore } from '../../compute/matrix';
import type { Sides } from '../../protocol/sides';
import type { Mapping } from '../mapping';
import { agreementLead, neighbourAgreement, USABLE_LEAD, wrongAgreement } from './neighbour-agreement';

/** A search asks many times, so it needs more proof than a diagnosis, which asks once. */
const CLEAR_LEAD = 2 * USABLE_LEAD;

/** Tells whether a mapping has clearly found translations, so that a search need try no other start. */
export async function takeTest(vectors: Sides<RowStore>): Promise<(mapping: Mapping) => Promise<boolean>> {
  const wrong = await wrongAgreement(vectors);
  return async (mapping) => agreementLead(await neighbourAgreement(vectors, mapping), wrong) >= CLEAR_LEAD;
}
