const [LEFT, TOP, WIDTH, HEIGHT] = [60, 20, 400, 260];
/** Told apart by their dashes too, for those who see no colour. */
const STYLES = ['stroke="#0072b2"', 'stroke="#d55e00" stroke-dasharray="7 4"', 'stroke="#555" stroke-dasharray="2 3"'];

/** Accepted pairs against judgments, as SVG. */
export function yieldPlot(series: { name: string; accepted: boolean[] }[], judgments: number) {
  const totals = series.map(({ accepted }) =>
    accepted.reduce((sums, yes) => [...sums, sums.at(-1) + Number(yes)], [0]),
  );
  const highest = 20 * Math.ceil(Math.max(1, ...totals.flat()) / 20);
  const x = (judged: number) => (LEFT + (WIDTH * judged) / judgments).toFixed(1);
  const y = (gained: number) => (TOP + HEIGHT * (1 - gained / highest)).toFixed(1);
  const ticks = (last: number, step: number) => Array.from({ length: last / step + 1 }, (_, tick) => tick * step);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 330" width="520" font-family="sans-serif" font-size="12">',
    '<title>Accepted pairs against judgments</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...ticks(highest, 20).map(
      (tick) =>
        `<path d="M${LEFT} ${y(tick)}h${WIDTH}" stroke="#ddd"/>` +
        `<text x="${LEFT - 8}" y="${y(tick)}" dy="4" text-anchor="end">${tick}</text>`,
    ),
    ...ticks(judgments, 50).map(
      (tick) => `<text x="${x(tick)}" y="${TOP + HEIGHT + 18}" text-anchor="middle">${tick}</text>`,
    ),
    `<text x="${x(judgments / 2)}" y="${TOP + HEIGHT + 38}" text-anchor="middle">Judgments</text>`,
    `<text transform="translate(18 ${y(highest / 2)}) rotate(-90)" text-anchor="middle">Accepted pairs</text>`,
    ...totals.flatMap((sums, line) => [
      `<polyline points="${sums.map((sum, at) => `${x(at)},${y(sum)}`).join(' ')}" fill="none" stroke-width="2" ${STYLES[line]}/>`,
      `<path d="M${LEFT + 10} ${TOP + 14 + 18 * line}h28" stroke-width="2" ${STYLES[line]}/>`,
      `<text x="${LEFT + 46}" y="${TOP + 18 + 18 * line}">${series[line].name}: ${sums.at(-1)}</text>`,
    ]),
    '</svg>\n',
  ].join('\n');
}
