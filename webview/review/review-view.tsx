import { useEffect } from 'preact/hooks';
import { counted, quoted } from '../controls/format';
import { Key } from '../controls/icon';
import { EmptyState } from '../controls/page-parts';
import { beginsInput, Button, isPressable } from '../controls/toolkit';
import { command } from '../state/notices';
import { clearFilters, clearSelection, isFiltered, list, query, selection, visit } from './cursor';
import { focusList } from './focus';
import { HeadwordList } from './headword-list';
import { HeadwordPane } from './headword-pane';
import { KeyGuide } from './key-guide';
import { ListControls } from './list-controls';
import { reading } from './reading';
import { inTurn } from './turns';
import { accept, reject, ruleOnHeadword } from './verdicts';
import { HEADWORD_RULINGS } from './wording';

/** Else Enter would press the button that was last clicked, and not accept. */
function focusListAfterClick(event: MouseEvent): void {
  const selectsText = !isPressable(event) && !getSelection()?.isCollapsed;
  if (event.detail > 0 && !beginsInput(event) && !selectsText) focusList();
}

export function ReviewView() {
  const rows = list.value?.total.value ? list.value : undefined;
  useEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) focusList();
  }, [rows]);
  return (
    <div class="review" onClick={focusListAfterClick}>
      <ListControls />
      {rows ? <HeadwordList list={rows} /> : <div class="headwords" />}
      <div class="reading">
        {reading.value ? <HeadwordPane reading={reading.value} /> : list.value && <NoHeadwords />}
      </div>
      <VerdictBar />
      <KeyGuide />
    </div>
  );
}

function NoHeadwords() {
  const { side, search } = query.value;
  const typed = search?.trim();
  if (!isFiltered.value)
    return (
      <EmptyState
        icon="book"
        title="No headwords to review"
        text="Type a word in the search box to start its entry, or import a word list."
      >
        <Button onClick={command('importWordList')}>Import Word List</Button>
      </EmptyState>
    );
  return (
    <EmptyState icon="search" title="No headword matches">
      {typed && (
        <Button appearance="primary" onClick={() => visit(side, typed)}>
          Start an Entry for {quoted(typed)}
        </Button>
      )}
      <Button onClick={() => clearFilters()}>Show All</Button>
    </EmptyState>
  );
}

function VerdictBar() {
  const selected = selection.value.size;
  const button = (key: string, label: string, title: string, action: () => unknown, primary = false) => (
    <Button
      key={key}
      appearance={primary ? 'primary' : 'icon'}
      title={title}
      disabled={!reading.value}
      once
      onClick={() => inTurn(action)}
    >
      {label} <Key>{key}</Key>
    </Button>
  );
  return (
    <div class={selected ? 'verdict-bar several' : 'verdict-bar'} role="group" aria-label="Verdicts">
      {selected > 0 && <strong role="status">{counted(selected, 'headword')} selected</strong>}
      {selected
        ? button('A', 'Accept', 'Accept the first proposal of each', () => accept('stay'), true)
        : [
            button('Enter', 'Accept', 'Accept the chosen candidate and go on', () => accept('advance'), true),
            button('A', 'Accept, stay', 'Accept it and stay, to accept another too', () => accept('stay')),
          ]}
      {button('R', 'Reject', selected ? 'Reject the first proposal of each' : 'Reject the chosen candidate', reject)}
      <span class="divider" />
      {HEADWORD_RULINGS.map(({ key, label, meaning, ruling }) =>
        button(key, label, meaning, () => ruleOnHeadword(ruling)),
      )}
      {selected > 0 && button('Esc', 'Deselect', 'Clear the selection', clearSelection)}
    </div>
  );
}
