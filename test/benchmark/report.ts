import type { Cost } from './processes';

export const COST_HEADINGS = ['Wall s', 'CPU s', 'Peak MB'];

export function costCells({ wall, cpu, memory }: Cost) {
  return [wall.toFixed(2), cpu.toFixed(2), (memory / 2 ** 20).toFixed(0)];
}

/** How many times as fast as `reference`, by wall time. */
export function speedUp({ wall }: { wall: number }, reference?: { wall: number }) {
  return reference ? `${(reference.wall / wall).toFixed(1)}×` : '';
}

/** Starts a Markdown table, and returns a function that adds a row. Rows appear as they are measured. */
export function startTable(title: string, headings: string[]) {
  const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...headings);
  row(...headings.map(() => '---'));
  return row;
}
