import type { Chart, Plugin } from 'chart.js';
import type { WordMap } from '../../src/protocol/diagnostics';
import { SIDES } from '../../src/protocol/sides';
import { linkStrengths } from './link-strengths';
import type { Theme } from './theme';

type Point = WordMap['points'][number];

const LABEL_HEIGHT = 14;
const LABEL_GAP = 6;
const MOST_LABELS = 220;

const pixelsOf = ({ scales }: Chart, { x, y }: Point): [number, number] => [
  scales.x.getPixelForValue(x),
  scales.y.getPixelForValue(y),
];

function clipped(chart: Chart, draw: (ctx: CanvasRenderingContext2D) => void): void {
  const { ctx, chartArea } = chart;
  ctx.save();
  ctx.beginPath();
  ctx.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
  ctx.clip();
  draw(ctx);
  ctx.restore();
}

/** Joins pairs: checked ones by a full line, proposed ones by a dashed line. */
export function linkLayer({ points, links }: WordMap, theme: Theme): Plugin {
  const strengths = linkStrengths({ points, links });
  const draw = (chart: Chart, ctx: CanvasRenderingContext2D, checked: boolean) => {
    ctx.strokeStyle = checked ? theme.series(2).borderColor : theme.faint;
    ctx.setLineDash(checked ? [] : [3, 3]);
    for (const [at, link] of links.entries()) {
      if (link.checked !== checked) continue;
      const [from, to] = [pixelsOf(chart, points[link.source]), pixelsOf(chart, points[link.target])];
      // A line that only passes through says nothing about the words in sight.
      if (![from, to].some(([x, y]) => chart.isPointInArea({ x, y }))) continue;
      ctx.globalAlpha = strengths[at] * (checked ? 0.9 : 0.5);
      ctx.beginPath();
      ctx.moveTo(...from);
      ctx.lineTo(...to);
      ctx.stroke();
    }
  };
  return {
    id: 'links',
    beforeDatasetsDraw: (chart) => clipped(chart, (ctx) => [false, true].forEach((full) => draw(chart, ctx, full))),
  };
}

/** Names as many points as fit without overlapping, so that zooming in shows more. Highlighted ones come first. */
export function labelLayer(points: Point[], highlighted: () => Point[], theme: Theme): Plugin {
  const draw = (chart: Chart, ctx: CanvasRenderingContext2D) => {
    const taken: { x: number; y: number; width: number }[] = [];
    const marked = new Set(highlighted());
    Object.assign(ctx, { textBaseline: 'middle', textAlign: 'left', lineJoin: 'round', fillStyle: theme.text });
    for (const point of new Set([...marked, ...points])) {
      const [pointX, y] = pixelsOf(chart, point);
      if (!chart.isPointInArea({ x: pointX, y }) || !chart.isDatasetVisible(SIDES.indexOf(point.side))) continue;
      if (marked.has(point)) drawRing(ctx, pointX, y, theme);
      ctx.font = `${marked.has(point) ? 'bold 14px' : '12px'} ${theme.wordFont}`;
      const { width } = ctx.measureText(point.word);
      const gap = marked.has(point) ? 2 * LABEL_GAP : LABEL_GAP;
      const isFree = (x: number) =>
        x > chart.chartArea.left &&
        x + width < chart.chartArea.right &&
        taken.every(
          (box) => Math.abs(box.y - y) > LABEL_HEIGHT || x > box.x + box.width + gap || box.x > x + width + gap,
        );
      const x = [pointX + gap, pointX - gap - width].find(isFree);
      if (x === undefined) continue;
      Object.assign(ctx, { strokeStyle: theme.background, lineWidth: 3 }).strokeText(point.word, x, y);
      ctx.fillText(point.word, x, y);
      if (taken.push({ x, y, width }) === MOST_LABELS) return;
    }
  };
  return { id: 'labels', afterDatasetsDraw: (chart) => clipped(chart, (ctx) => draw(chart, ctx)) };
}

function drawRing(ctx: CanvasRenderingContext2D, x: number, y: number, theme: Theme): void {
  Object.assign(ctx, { strokeStyle: theme.text, lineWidth: 2 }).beginPath();
  ctx.arc(x, y, 8, 0, 2 * Math.PI);
  ctx.stroke();
}
