const [WIDTH, HEIGHT] = [520, 240];
const MARGIN = { left: 58, right: 14, top: 12, bottom: 36 };

export const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 1 });
const place = (value: number): string => value.toFixed(1);

/** Round steps from 0 to at least `most`. */
function ticksTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / 5)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => most / size <= 5)!;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, tick) => tick * step);
}

function svg(height: number, title: string, parts: string[]): string {
  return `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${escaped(title)}">${parts.join('')}</svg>`;
}

export interface Share {
  name: string;
  share: number;
  interval: [number, number];
}

/** A bar for each share of wins, with its interval, against a line at the fair share. */
export function sharesPlot(title: string, shares: readonly Share[], fair: number): string {
  const [left, right, row] = [150, WIDTH - 56, 28];
  const most = Math.max(fair, ...shares.map(({ interval }) => interval[1]));
  const x = (share: number) => place(left + ((right - left) * share) / most);
  const bottom = shares.length * row;
  const bars = shares.map(({ name, share, interval: [low, high] }, index) => {
    const y = index * row + row / 2;
    return (
      `<text x="${left - 8}" y="${y + 4}" text-anchor="end">${escaped(name)}</text>` +
      `<path class="bar" d="M${left} ${y}H${x(share)}"/><path class="whisker" d="M${x(low)} ${y - 4}v8m0-4H${x(high)}m0-4v8"/>` +
      `<text x="${WIDTH - 4}" y="${y + 4}" text-anchor="end">${figure(100 * share)}%</text>`
    );
  });
  const mark = `<path class="fair" d="M${x(fair)} 0V${bottom}"/><text x="${x(fair)}" y="${bottom + 14}" text-anchor="middle">fair share</text>`;
  return svg(bottom + 20, title, [...bars, mark]);
}

/** Values by round, from round 1: as columns for one series with `columns`, else as a line for each. */
export function roundsPlot(title: string, series: readonly (readonly number[])[], columns = false): string {
  const rounds = series[0]!.length;
  const ticks = ticksTo(Math.max(...series.flat()));
  const x = (round: number) => place(MARGIN.left + ((WIDTH - MARGIN.left - MARGIN.right) * round) / (rounds + 0.5));
  const y = (value: number) =>
    place(HEIGHT - MARGIN.bottom - ((HEIGHT - MARGIN.top - MARGIN.bottom) * value) / ticks.at(-1)!);
  const axes = [
    ...ticks.map(
      (tick) =>
        `<path class="grid" d="M${MARGIN.left} ${y(tick)}H${WIDTH - MARGIN.right}"/>` +
        `<text x="${MARGIN.left - 6}" y="${y(tick)}" dy="4" text-anchor="end">${figure(tick)}</text>`,
    ),
    ...ticksTo(rounds)
      .filter((round) => round > 0 && round <= rounds)
      .map((round) => `<text x="${x(round)}" y="${HEIGHT - 20}" text-anchor="middle">${round}</text>`),
    `<text x="${WIDTH / 2}" y="${HEIGHT - 3}" text-anchor="middle">round</text>`,
  ];
  const marks = series.map((values, index) =>
    columns
      ? `<path class="columns" d="${values.map((value, i) => `M${x(i + 0.6)} ${y(0)}V${y(value)}H${x(i + 1.4)}V${y(0)}z`).join('')}"/>`
      : `<polyline class="line${index}" points="${values.map((value, i) => `${x(i + 1)},${y(value)}`).join(' ')}"/>`,
  );
  return svg(HEIGHT, title, [...axes, ...marks]);
}
