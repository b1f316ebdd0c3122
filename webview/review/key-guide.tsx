import { Key } from '../controls/icon';
import { Button } from '../controls/toolkit';
import { keysShown } from './keys';
import { HEADWORD_RULINGS } from './wording';

const GUIDE: Record<string, [keys: string[], action: string][]> = {
  'Judge a candidate': [
    [['Enter'], 'Accept, and go on'],
    [['A'], 'Accept, and stay for another'],
    [['R'], 'Reject'],
    [['T'], 'Type a translation'],
    [['N'], 'Note'],
    [['P'], 'Part of speech'],
    [['E'], 'Keep the first example'],
  ],
  'Judge the headword': [
    ...HEADWORD_RULINGS.map(({ key, label }): [string[], string] => [[key], label]),
    [['U', 'Ctrl+Z'], 'Undo'],
    [['Shift+U', 'Ctrl+Y'], 'Redo'],
  ],
  Move: [
    [['↓', '↑', 'J', 'K'], 'Next or previous headword'],
    [['1–9', '→', '←'], 'Choose a candidate'],
    [['Space', 'Shift+↓'], 'Select several headwords'],
    [['/'], 'Search'],
    [['Esc'], 'Back to the list'],
  ],
};

export function KeyGuide() {
  if (!keysShown.value) return null;
  return (
    <aside class="key-guide popover" aria-label="Keys">
      <Button appearance="icon" icon="close" title="Close (Esc)" onClick={() => (keysShown.value = false)} />
      {Object.entries(GUIDE).map(([title, lines]) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {lines.map(([keys, action]) => (
              <div key={action}>
                <dt>{action}</dt>
                <dd>
                  {keys.map((key) => (
                    <Key key={key}>{key}</Key>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </aside>
  );
}
