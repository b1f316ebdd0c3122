import { signal } from '@preact/signals';
import type { PointStyle } from 'chart.js';

const COLOURS = ['blue', 'yellow', 'green', 'purple', 'red'];
/** Series differ in shape as well as in colour. */
const SHAPES: PointStyle[] = ['circle', 'triangle', 'rect', 'rectRot'];

/** A canvas cannot use CSS variables, so their values are read for it. */
function readTheme() {
  const style = getComputedStyle(document.body);
  const variable = (name: string) => style.getPropertyValue(`--vscode-${name}`).trim();
  return {
    text: variable('foreground'),
    background: variable('editor-background'),
    grid: variable('panel-border'),
    faint: variable('descriptionForeground'),
    font: variable('font-family'),
    wordFont: style.getPropertyValue('--word-font') || variable('font-family'),
    series(position: number) {
      const colour = variable(`charts-${COLOURS[position % COLOURS.length]}`);
      return { borderColor: colour, backgroundColor: colour, pointStyle: SHAPES[position % SHAPES.length] };
    },
  };
}

export type Theme = ReturnType<typeof readTheme>;

export const theme = signal(readTheme());

const observer = new MutationObserver(() => (theme.value = readTheme()));
for (const element of [document.documentElement, document.body])
  observer.observe(element, { attributeFilter: ['style'] });
