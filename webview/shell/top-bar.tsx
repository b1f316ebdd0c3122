import { count } from '../controls/format';
import { Icon } from '../controls/icon';
import { Button } from '../controls/toolkit';
import { focusList } from '../review/focus';
import { keysShown } from '../review/keys';
import { redo, undo, undoState } from '../review/saving';
import { inTurn } from '../review/turns';
import { command } from '../state/notices';
import { overview } from '../state/project';
import { view, type View } from '../state/view';

const TABS: { name: View; label: string; icon: string }[] = [
  { name: 'review', label: 'Review', icon: 'checklist' },
  { name: 'progress', label: 'Progress', icon: 'graph-line' },
  { name: 'disagreements', label: 'Disagreements', icon: 'comment-discussion' },
  { name: 'hubness', label: 'Hubness', icon: 'magnet' },
  { name: 'map', label: 'Map', icon: 'graph-scatter' },
  { name: 'evaluation', label: 'Evaluation', icon: 'beaker' },
];

function moveAmongTabs(event: KeyboardEvent): void {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const { name } = TABS[(TABS.findIndex(({ name }) => name === view.value) + step + TABS.length) % TABS.length];
  view.value = name;
  document.getElementById(`tab-${name}`)?.focus();
}

/** After a click, Enter should accept, and not press the same control again. */
function returnFocusAfterClick({ detail }: MouseEvent): void {
  if (detail > 0) setTimeout(focusList);
}

function showKeys(): void {
  keysShown.value = view.value !== 'review' || !keysShown.value;
  view.value = 'review';
}

export function TopBar() {
  const disagreements = overview.value?.disagreements ?? 0;
  const { canUndo, canRedo } = undoState.value;
  return (
    <div class="top-bar" onClick={returnFocusAfterClick}>
      <div role="tablist" aria-label="Views" onKeyDown={moveAmongTabs}>
        {TABS.map(({ name, label, icon }) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            title={label}
            aria-selected={view.value === name}
            aria-controls="view"
            tabIndex={view.value === name ? 0 : -1}
            onClick={() => (view.value = name)}
          >
            <Icon name={icon} />
            <span class="label">{label}</span>
            {name === 'disagreements' && disagreements > 0 && <span class="count">{count(disagreements)}</span>}
          </button>
        ))}
      </div>
      <div class="actions">
        <Button appearance="icon" icon="discard" title="Undo (U)" disabled={!canUndo} onClick={() => inTurn(undo)} />
        <Button appearance="icon" icon="redo" title="Redo (Shift+U)" disabled={!canRedo} onClick={() => inTurn(redo)} />
        <span class="minor">
          <Button
            appearance="icon"
            icon="desktop-download"
            title="Import Word List"
            onClick={command('importWordList')}
          />
          <Button appearance="icon" icon="export" title="Export Dictionary" onClick={command('export')} />
        </span>
        <Button appearance="icon" icon="record-keys" title="All keys (?)" onClick={showKeys} />
      </div>
    </div>
  );
}
