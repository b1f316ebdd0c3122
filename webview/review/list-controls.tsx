import { signal } from '@preact/signals';
import type { ListQuery } from '../../src/protocol/review';
import { otherSide } from '../../src/protocol/sides';
import { counted } from '../controls/format';
import { Icon, Key } from '../controls/icon';
import { Button, Checkbox, Dropdown, TextField } from '../controls/toolkit';
import { hasProposals, languageName, overview } from '../state/project';
import { BulkAccept } from './bulk-accept';
import { changeQuery, clearFilters, isFiltered, list, query, wordsTitle } from './cursor';
import { fields, focusList } from './focus';
import { STATUSES } from './wording';

type Status = NonNullable<ListQuery['status']>;

const ORDERS: [ListQuery['order'], string][] = [
  ['queue', 'Queue order'],
  ['confidence', 'By confidence'],
  ['frequency', 'By frequency'],
  ['alphabetical', 'Alphabetical'],
];

const STATUS_FILTERS: [Status | 'any', string][] = [
  ['any', 'Any status'],
  ...(['undecided', 'checked', 'disputed', 'defer', 'flag', 'no-equivalent', 'not-a-headword'] as const).map(
    (status): [Status, string] => [status, STATUSES[status].label],
  ),
  ['anchor', 'Has an anchor'],
  ['rejected', 'Has a rejection'],
];

const CONFIDENCE_FILTERS = [0, 25, 50, 75, 90].map((least): [string, string] => [
  String(least / 100),
  least ? `${least}% or more` : 'Any confidence',
]);

const panel = signal<'filters' | 'bulk'>();
const toggle = (name: 'filters' | 'bulk') => () => (panel.value = panel.value === name ? undefined : name);

export function ListControls() {
  const { side, order, search = '', words } = query.value;
  const leaveSearch = (event: KeyboardEvent) => {
    if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape' && search) changeQuery({ search: undefined });
    focusList();
  };
  return (
    <div class="list-controls">
      <div class="line">
        <TextField
          label="Search in both languages"
          placeholder="Search both languages"
          icon="search"
          value={search}
          input={fields.search}
          onInput={(typed) => changeQuery({ search: typed || undefined })}
          onKeyDown={leaveSearch}
        >
          <Key>/</Key>
        </TextField>
        <Button
          appearance="icon"
          icon={isFiltered.value ? 'filter-filled' : 'filter'}
          title={panel.value === 'filters' ? 'Hide filters' : 'Show filters'}
          onClick={toggle('filters')}
        />
        <Button
          appearance="icon"
          icon="check-all"
          title="Accept all above a confidence"
          disabled={!hasProposals.value}
          onClick={toggle('bulk')}
        />
      </div>
      <div class="line">
        <Button
          appearance="icon"
          title={`Take ${languageName(otherSide(side))} words as headwords`}
          onClick={() => changeQuery({ side: otherSide(side), words: undefined })}
        >
          {languageName(side)} <Icon name="arrow-swap" /> {languageName(otherSide(side))}
        </Button>
        <Dropdown label="Order" value={order} options={ORDERS} onChange={(order) => changeQuery({ order })} />
      </div>
      {panel.value === 'filters' && <Filters />}
      {panel.value === 'bulk' && list.value && <BulkAccept list={list.value} onClose={toggle('bulk')} />}
      <div class="line tally">
        <span role="status">
          {list.value && counted(list.value.total.value, 'headword')}
          {words && `: ${wordsTitle.value}`}
        </span>
        {isFiltered.value && (
          <button class="link" onClick={() => clearFilters()}>
            Show all
          </button>
        )}
      </div>
    </div>
  );
}

function Filters() {
  const { status = 'any', minConfidence = 0, reviewer, hubsOnly = false } = query.value;
  const reviewers = overview.value?.reviewers ?? [];
  return (
    <div class="filters" role="group" aria-label="Filters">
      <Dropdown
        label="Status"
        value={status}
        options={STATUS_FILTERS}
        onChange={(status) => changeQuery({ status: status === 'any' ? undefined : status })}
      />
      <Dropdown
        label="Confidence"
        value={String(minConfidence)}
        options={CONFIDENCE_FILTERS}
        onChange={(least) => changeQuery({ minConfidence: Number(least) || undefined })}
      />
      <Dropdown
        label="Reviewer"
        value={String(reviewers.indexOf(reviewer ?? '') + 1)}
        options={['Any reviewer', ...reviewers].map((name, at) => [String(at), name])}
        onChange={(at) => changeQuery({ reviewer: reviewers[Number(at) - 1] })}
      />
      <Checkbox
        label="Hubs only"
        checked={hubsOnly}
        onChange={(only) => changeQuery({ hubsOnly: only || undefined })}
      />
    </div>
  );
}
