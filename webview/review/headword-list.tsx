import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Headword } from '../../src/protocol/review';
import { otherSide, type Side } from '../../src/protocol/sides';
import { confidenceText } from '../../src/protocol/wording';
import { Icon } from '../controls/icon';
import { Word } from '../controls/word';
import { inBackground } from '../state/notices';
import { clearSelection, cursor, moveTo, selection, selectTo, toggleSelected, visiting } from './cursor';
import { listElement } from './focus';
import type { PagedList } from './paged-list';
import { firstStanding } from './steady-order';
import { inTurn } from './turns';
import { ROW_HEIGHT, useVirtualRows } from './use-virtual-rows';
import { STATUSES } from './wording';

export function HeadwordList({ list }: { list: PagedList }) {
  const total = list.total.value;
  const rows = useVirtualRows(listElement, total);
  const { first, last } = rows;
  const drawn = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const current = visiting.value ? undefined : cursor.value;
  useEffect(() => inBackground(list.show(first, last)), [list, first, last]);
  useLayoutEffect(() => rows.reveal(cursor.value), [list, current]);
  return (
    <div
      ref={listElement}
      class="headwords"
      role="listbox"
      tabIndex={0}
      aria-label="Headwords"
      aria-multiselectable="true"
      aria-activedescendant={drawn.some((index) => index === current) ? `row-${current}` : undefined}
      onScroll={rows.onScroll}
      onWheel={rows.onWheel}
    >
      <div role="presentation" style={{ height: `${rows.height}px` }}>
        {drawn.map((index) => (
          <div
            key={index}
            id={`row-${index}`}
            class={index === current ? 'row current' : 'row'}
            role="option"
            aria-selected={selection.value.size ? selection.value.has(index) : index === current}
            aria-posinset={index + 1}
            aria-setsize={total}
            style={{ top: `${rows.topOf(index)}px`, height: `${ROW_HEIGHT}px` }}
            onClick={(event) => inTurn(() => pick(index, event))}
          >
            <RowContent side={list.query.side} headword={list.peek(index)} selected={selection.value.has(index)} />
          </div>
        ))}
      </div>
    </div>
  );
}

function pick(row: number, { shiftKey, ctrlKey, metaKey }: MouseEvent): Promise<void> {
  if (shiftKey) return selectTo(row);
  if (ctrlKey || metaKey) {
    if (!selection.value.size && row !== cursor.value) toggleSelected(cursor.value);
    toggleSelected(row);
  } else clearSelection();
  return moveTo(row);
}

function RowContent({ side, headword, selected }: { side: Side; headword?: Headword; selected: boolean }) {
  if (!headword) return <span class="placeholder" role="img" aria-label="Loading" />;
  const { label, icon } = STATUSES[headword.status];
  const accepted = headword.translations.filter(({ status }) => status === 'accepted');
  const first = accepted.length ? undefined : firstStanding(headword);
  return (
    <>
      <span class={`status ${headword.status}`} title={label}>
        <Icon name={selected ? 'check' : icon} />
      </span>
      <span class="headword">
        <Word side={side}>{headword.word}</Word>
      </span>
      <span class={first ? 'gloss proposed' : 'gloss'}>
        <Word side={otherSide(side)}>{first?.word ?? accepted.map(({ word }) => word).join(', ')}</Word>
      </span>
      <span class="unseen">{label}</span>
      <span class="confidence">
        {first?.status === 'anchor' ? (
          <span title="From the anchor list" role="img" aria-label="anchor">
            <Icon name={STATUSES.anchor.icon} />
          </span>
        ) : (
          first?.confidence !== undefined && confidenceText(first.confidence)
        )}
      </span>
    </>
  );
}
