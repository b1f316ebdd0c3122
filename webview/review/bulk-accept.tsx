import { useState } from 'preact/hooks';
import { count } from '../controls/format';
import { Button, Dropdown } from '../controls/toolkit';
import { useRequest } from '../controls/use-request';
import { host } from '../host';
import { version } from '../state/project';
import type { PagedList } from './paged-list';
import { save } from './saving';
import { inTurn } from './turns';

const THRESHOLDS = [95, 90, 80, 70, 60, 50].map((least): [string, string] => [String(least), `${least}% or more`]);

export function BulkAccept({ list, onClose }: { list: PagedList; onClose: () => void }) {
  const [least, setLeast] = useState('90');
  // The version is part of the subject, so that a pair judged since the count cannot be accepted with the rest.
  const { value: pairs, error } = useRequest([list.id, least, version.value], () =>
    host.firstProposals(list.id, { minConfidence: Number(least) / 100 }),
  );
  const acceptAll = () => {
    const verdicts = (pairs ?? []).map((pair) => ({ ruling: 'accept' as const, ...pair }));
    inTurn(() => save(verdicts, 'bulk'));
    onClose();
  };
  return (
    <div class="filters" role="group" aria-label="Accept all above a confidence">
      <p class="faint">
        {error?.message ??
          'Accept the first proposal of each undecided headword in this list. One undo takes all back.'}
      </p>
      <Dropdown label="Least confidence" value={least} options={THRESHOLDS} onChange={setLeast} />
      <Button appearance="primary" disabled={!pairs?.length} onClick={acceptAll}>
        {!pairs ? 'Counting…' : pairs.length ? `Accept ${count(pairs.length)}` : 'None that sure'}
      </Button>
    </div>
  );
}
