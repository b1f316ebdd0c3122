import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
  type ChartConfiguration,
  type Plugin,
} from 'chart.js';
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../controls/toolkit';
import { host } from '../host';
import { inBackground } from '../state/notices';
import { theme, type Theme } from './theme';

/** Else a saved image would be transparent, and its text unreadable on paper of the other colour. */
const background: Plugin = {
  id: 'background',
  beforeDraw({ ctx, width, height }) {
    ctx.save();
    ctx.fillStyle = theme.peek().background;
    ctx.fillRect(0, 0, width, height);
    ctx.restore();
  },
};

Chart.register(BarController, BarElement, ScatterController, LineElement, PointElement, Filler);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip, background);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, locale: 'en' });
Object.assign(Chart.defaults.plugins.legend.labels, { usePointStyle: true, boxHeight: 7 });
Chart.defaults.plugins.legend.align = 'start';
Chart.defaults.layout.padding = { top: 4, right: 4, bottom: 0, left: 0 };
Chart.defaults.elements.line.borderWidth = 2;

export const axis = <Options,>(text: string, options?: Options) => ({ title: { display: true, text }, ...options });

interface PlotProps {
  /** Of the saved image. */
  name: string;
  description: string;
  /** The plot is drawn again when this changes. */
  subject: unknown;
  configure: (theme: Theme) => ChartConfiguration;
  /** A click leads to what this position in this series stands for. */
  onPick?: (series: number, position: number) => void;
  chart?: RefObject<Chart | null>;
  /** Buttons beside the one that saves. */
  children?: ComponentChildren;
}

export function Plot({ name, description, subject, configure, onPick, chart, children }: PlotProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const { text, grid, font } = theme.value;
    Object.assign(Chart.defaults, { color: text, borderColor: grid });
    Chart.defaults.font.family = font;
    const configuration = configure(theme.value);
    configuration.options = {
      // Twice the pixels, so that a saved image is fit for print.
      devicePixelRatio: Math.max(2, devicePixelRatio),
      onClick: (_, picked) => picked.length && onPick?.(picked[0].datasetIndex, picked[0].index),
      onHover: (_, under, { canvas }) => (canvas.style.cursor = onPick && under.length ? 'pointer' : ''),
      ...configuration.options,
    };
    const drawn = new Chart(canvas.current, configuration);
    if (chart) chart.current = drawn;
    return () => drawn.destroy();
  }, [subject, theme.value]);
  const saveImage = () => {
    const png = canvas.current?.toDataURL('image/png').split(',')[1];
    if (png) inBackground(host.saveImage(name, png));
  };
  return (
    <figure class="plot">
      <div class="canvas">
        <canvas ref={canvas} role="img" aria-label={description} />
      </div>
      <div class="actions">
        {children}
        <Button appearance="icon" icon="save" title="Save as an image" onClick={saveImage} />
      </div>
    </figure>
  );
}
