import type { LanguageInfo } from '../../protocol/review';
import { otherSide, SIDES, type Side, type Sides } from '../../protocol/sides';
import type { Interview } from './interview';

/** Which language to start from. `likely` comes first, so that Enter takes it. */
export function askSide(
  ask: Interview,
  placeholder: string,
  languages: Sides<Pick<LanguageInfo, 'name'>>,
  likely: Side = SIDES[0],
): Promise<Side> {
  const choice = (side: Side) => ({
    label: `${languages[side].name} → ${languages[otherSide(side)].name}`,
    value: side,
  });
  return ask.pick('Direction', placeholder, [likely, otherSide(likely)].map(choice));
}
