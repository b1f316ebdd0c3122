import type { Side } from '../../src/protocol/sides';
import type { Results } from '../../src/protocol/workbench';
import { remembered } from './remembered';

export type View = 'review' | 'progress' | 'disagreements' | 'hubness' | 'map' | 'evaluation';

export const view = remembered<View>('view', 'review');

/** The last evaluation or comparison. */
export const results = remembered<Results | undefined>('results', undefined);

/** The word whose neighbourhood the map shows; absent for the map of all frequent words. */
export const mapCentre = remembered<{ side: Side; word: string } | undefined>('mapCentre', undefined);

export function showOnMap(centre: typeof mapCentre.value): void {
  mapCentre.value = centre;
  view.value = 'map';
}
