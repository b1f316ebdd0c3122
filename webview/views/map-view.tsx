import type { Chart } from 'chart.js';
import zoom from 'chartjs-plugin-zoom';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WordMap } from '../../src/protocol/diagnostics';
import { SIDES, type Side } from '../../src/protocol/sides';
import { quoted } from '../controls/format';
import { Awaited, Section } from '../controls/page-parts';
import { Button, TextField } from '../controls/toolkit';
import { useRequest } from '../controls/use-request';
import { Word } from '../controls/word';
import { host } from '../host';
import { labelLayer, linkLayer } from '../plots/map-layers';
import { Plot } from '../plots/plot';
import { visit } from '../review/cursor';
import { reading } from '../review/reading';
import { hasProposals, languageName, revision } from '../state/project';
import { mapCentre, showOnMap } from '../state/view';
import { keepingLast } from './kept-answers';
import { NeedsAlignment } from './needs-alignment';

const ZOOM_STEP = 1.4;
const CROWDED = 200;
const MARGIN = 0.04;
const MATCHES_A_SIDE = 4;

interface Found {
  side: Side;
  word: string;
}

const keptWhole = keepingLast<WordMap>();
const keptAround = keepingLast<WordMap>();

export function MapView() {
  return hasProposals.value ? <SharedSpace /> : <NeedsAlignment />;
}

async function findWords(typed: string): Promise<Found[]> {
  if (!typed) return [];
  const onSide = async (side: Side) =>
    (await host.complete(side, typed)).slice(0, MATCHES_A_SIDE).map((word) => ({ side, word }));
  return (await Promise.all(SIDES.map(onSide))).flat();
}

function SharedSpace() {
  const centre = mapCentre.value;
  const [typed, setTyped] = useState('');
  const found = useRequest(typed.trim(), () => findWords(typed.trim())).value ?? [];
  // A refinement does not draw the map again under the eyes of someone who has zoomed in.
  const request = useRequest(centre ?? 'whole', () =>
    (centre ? keptAround : keptWhole)([centre, revision.value], () => host.wordMap(centre)),
  );
  const selected = reading.value && { side: reading.value.side, word: reading.value.headword.word };
  const showAround = (word?: Found) => {
    setTyped('');
    showOnMap(word);
  };
  return (
    <div class="map">
      <Section
        title={centre ? `Around ${quoted(centre.word)}` : 'Both languages in one space'}
        meaning="Words used alike lie together, and pairs are joined (dashed until checked); where only one language gathers, check a few of its words."
        actions={
          <>
            <TextField
              label="Find a word on the map"
              placeholder="Find a word"
              icon="search"
              value={typed}
              onInput={setTyped}
              onKeyDown={({ key }) => key === 'Enter' && found.length > 0 && showAround(found[0])}
            />
            {centre && <Button onClick={() => showAround()}>Whole Map</Button>}
            {!centre && selected && reading.value?.headword.frequencyRank !== undefined && (
              <Button onClick={() => showAround(selected)}>Around {quoted(selected.word)}</Button>
            )}
          </>
        }
      >
        {typed.trim() && (
          <p class="word-links" role="status">
            <span class="faint">{found.length ? 'Show the neighbourhood of' : 'No word starts like that.'}</span>
            {found.map((match) => (
              <button class="link" onClick={() => showAround(match)}>
                <Word side={match.side}>{match.word}</Word>
              </button>
            ))}
          </p>
        )}
      </Section>
      <Awaited request={request} waiting="Laying out the map…">
        {(map) => <MapPlot map={map} marked={found.length ? found : [centre ?? selected].filter((word) => !!word)} />}
      </Awaited>
    </div>
  );
}

function MapPlot({ map, marked }: { map: WordMap; marked: Found[] }) {
  const chart = useRef<Chart>(null);
  const bySide = SIDES.map((side) => map.points.filter((point) => point.side === side));
  const highlighted = useRef<WordMap['points']>([]);
  highlighted.current = map.points.filter((point) =>
    marked.some(({ side, word }) => side === point.side && word === point.word),
  );
  useLayoutEffect(() => chart.current?.draw(), [JSON.stringify(marked)]);
  // Taking the languages in turn gives each its share of the labels.
  const inTurns = bySide
    .flatMap((points) => points.map((point, rank) => ({ point, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ point }) => point);
  const hiddenAxis = (coordinate: 'x' | 'y') => {
    const values = map.points.map((point) => point[coordinate]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { display: false, min: least - MARGIN * (most - least), max: most + MARGIN * (most - least) };
  };
  return (
    <Plot
      name="map"
      description="A map of words of both languages. The Review view lists each word’s nearest words as text."
      subject={map}
      chart={chart}
      onPick={(series, at) => visit(SIDES[series], bySide[series][at].word)}
      configure={(theme) => ({
        type: 'scatter',
        data: {
          datasets: SIDES.map((side, at) => ({
            label: languageName(side),
            data: bySide[at].map(({ x, y }) => ({ x, y })),
            pointRadius: map.points.length > CROWDED ? 2 : 4,
            pointHitRadius: 4,
            pointHoverRadius: 6,
            ...theme.series(at),
          })),
        },
        plugins: [zoom, linkLayer(map, theme), labelLayer(inTurns, () => highlighted.current, theme)],
        options: {
          scales: { x: hiddenAxis('x'), y: hiddenAxis('y') },
          plugins: {
            zoom: { pan: { enabled: true }, zoom: { wheel: { enabled: true }, pinch: { enabled: true } } },
            tooltip: {
              bodyFont: { family: theme.wordFont },
              callbacks: { title: () => '', label: (item) => bySide[item.datasetIndex][item.dataIndex].word },
            },
          },
        },
      })}
    >
      <Button appearance="icon" icon="zoom-in" title="Zoom in" onClick={() => chart.current?.zoom(ZOOM_STEP)} />
      <Button appearance="icon" icon="zoom-out" title="Zoom out" onClick={() => chart.current?.zoom(1 / ZOOM_STEP)} />
      <Button appearance="icon" icon="screen-full" title="Show everything" onClick={() => chart.current?.resetZoom()} />
    </Plot>
  );
}
