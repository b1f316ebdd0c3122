import { useState } from 'preact/hooks';
import { PROPOSED_AHEAD } from '../../src/protocol/review';
import { percentage } from '../../src/protocol/wording';
import { count } from '../controls/format';
import { Button, Dropdown } from '../controls/toolkit';
import { useRequest } from '../controls/use-request';
import { host } from '../host';
import { verdictsVersion } from '../state/project';
import type { PagedList } from './paged-list';
import { save } from './saving';
import { inTurn } from './turns';

const THRESHOLDS = [95, 90, 80, 70, 60, 50].map((least): [string, string] => [String(least), `${least}% or more`]);

export function BulkAccept({ list, onClose }: { list: PagedList; onClose: () => void }) {
  const [least, setLeast] = useState('90');
  const [counted, setCounted] = useState<number>();
  const findPairs = async (isWanted: () => boolean) => {
    setCounted(undefined);
    for (let share; (share = await host.prepareFirstProposals(list.id)) < 1; setCounted(share))
      if (!isWanted()) return undefined;
    return host.firstProposals(list.id, { minConfidence: Number(least) / 100 });
  };
  // A verdict counts again, so that a pair judged since cannot be accepted with the rest. A refinement does not: it
  // would take the button from under the mouse.
  const { value: pairs, error } = useRequest([list.query, least, verdictsVersion.value], findPairs, { version: list });
  const counting = counted === undefined ? 'Counting…' : `Counting… ${percentage(counted)}`;
  const scope =
    list.total.value > PROPOSED_AHEAD ? `here that is among the ${count(PROPOSED_AHEAD)} commonest` : 'in this list';
  const acceptAll = () => {
    const verdicts = (pairs ?? []).map((pair) => ({ ruling: 'accept' as const, ...pair }));
    inTurn(() => save(verdicts, 'bulk'));
    onClose();
  };
  return (
    <div class="filters" role="group" aria-label="Accept all above a confidence">
      <p class="faint">
        {error?.message ?? `Accept the first proposal of each undecided headword ${scope}. One undo takes all back.`}
      </p>
      <Dropdown label="Least confidence" value={least} options={THRESHOLDS} onChange={setLeast} />
      <Button appearance="primary" disabled={!pairs?.length} onClick={acceptAll}>
        {!pairs ? counting : pairs.length ? `Accept ${count(pairs.length)}` : 'None that sure'}
      </Button>
    </div>
  );
}
