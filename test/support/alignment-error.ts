/** AER in percent, of lines of `i-j` links against lines of sure (`i-j`) and possible (`ipj`) ones (Och and Ney 2003). */
export function alignmentErrorRate(lines: string[], gold: string[]) {
  let [credit, total] = [0, 0];
  gold.forEach((line, sentence) => {
    const right = new Set(line.split(' '));
    const links = lines[sentence].split(' ').filter(Boolean);
    total += links.length + [...right].filter((link) => link.includes('-')).length;
    for (const link of links) credit += right.has(link) ? 2 : Number(right.has(link.replace('-', 'p')));
  });
  return 100 * (1 - credit / total);
}
