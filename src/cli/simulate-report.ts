import type { Findings } from '../bots/lab.ts';
import { intervalOf, type Played, type Standings } from '../bots/tournament.ts';
import { columns, oneLine } from './output.ts';
import { escaped, roundsPlot, sharesPlot, type Share } from './plots.ts';

export interface Report {
  /** The command that was run. */
  title: string;
  bots: readonly string[];
  standings: Standings;
  results: readonly Played[];
  findings: Findings;
  seconds: number;
}

/** A round that fewer games than this reached says more of those games than of the rules. */
const LEAST_SHARE_OF_GAMES = 0.1;

const shareOf = (name: string, wins: number, games: number): Share & { wins: number } => ({
  ...{ name, wins },
  share: games > 0 ? wins / games : 0,
  interval: intervalOf(wins, games),
});

function sharesIn({ standings, findings, bots }: Report) {
  const decided = standings.finished - standings.draws;
  return {
    'Wins by bot': standings.winsByBot.map((wins, entrant) =>
      shareOf(`Bot ${entrant + 1}: ${bots[entrant]}`, wins, decided),
    ),
    'Wins by seat, in order of play': standings.winsBySeat.map((wins, place) =>
      shareOf(`Seat ${place + 1}`, wins, decided),
    ),
    'Wins by start': findings.origins.map(([origin, { starts, wins }]) => shareOf(oneLine(origin), wins, starts)),
  };
}

function summaryOf({ standings: { games, finished, draws, medianRounds, longestRounds } }: Report): string {
  const length = finished > 0 ? ` The median lasted ${medianRounds} rounds, and the longest ${longestRounds}.` : '';
  return `${finished} of ${games} games finished, ${draws} drawn.${length}`;
}

export function asText(report: Report): string {
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const rows = Object.entries(sharesIn(report)).flatMap(([title, shares]) => [
    ['', '', '', ''],
    [title, 'Wins', 'Share', '95% interval'],
    ...shares.map(({ name, wins, share, interval }) => [
      `  ${name}`,
      wins,
      percent(share),
      interval.map(percent).join(' to '),
    ]),
  ]);
  return `${summaryOf(report)}\n${columns(rows)}\n\n${report.standings.actions} actions in ${report.seconds} s.`;
}

const STYLE = `
body { max-width: 1120px; margin: 0 auto; padding: 24px; background: #fff; color: #1b2236; font: 15px/1.5 system-ui, sans-serif }
h1 { margin: 0 } h2 { margin: 0 0 8px; font-size: 16px } code { overflow-wrap: anywhere }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 32px; margin-top: 24px }
text { fill: #47506b; font-size: 12px } path, polyline { fill: none }
.bar { stroke: #7aa7f0; stroke-width: 18 } .columns { fill: #7aa7f0 } .whisker { stroke: #1b2236 }
.fair { stroke: #b3541e; stroke-dasharray: 4 3 } .grid { stroke: #e1e5ef }
.line0 { stroke: #1f5fd0; stroke-width: 2.5 } .line1 { stroke: #b3541e; stroke-width: 2.5; stroke-dasharray: 6 4 }`;

/** One file that needs no script and no other file. */
export function asHtml(report: Report): string {
  const { title, bots, standings, results, findings } = report;
  const plots = Object.entries(sharesIn(report)).map(([name, shares]) => [
    name,
    sharesPlot(name, shares, 1 / bots.length),
  ]);

  const lengths = new Array<number>(Math.max(1, standings.longestRounds ?? 0)).fill(0);
  for (const { outcome } of results) if (outcome && outcome.rounds > 0) lengths[outcome.rounds - 1]!++;
  plots.push(['Games by their length', roundsPlot('Games by their length', [lengths], true)]);

  for (const [measure, trend] of Object.entries(findings.trends)) {
    const common = trend.filter(({ count }) => count >= trend[0]!.count * LEAST_SHARE_OF_GAMES);
    const winner = common.map(({ winner, count }) => winner / count);
    const others = common.map(({ others, count }) => others / count / (bots.length - 1));
    plots.push([`${measure}: the winner (solid) and the others (dashed)`, roundsPlot(measure, [winner, others])]);
  }

  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Starbanner simulation</title><style>${STYLE}</style>
<h1>Starbanner simulation</h1>
<p><code>${escaped(title)}</code></p>
<p>${summaryOf(report)} Shares are of decided games, and whiskers are 95% intervals. Lines are averages at the start of each round, over the games still going.</p>
<main>${plots.map(([name, plot]) => `\n<section><h2>${escaped(name!)}</h2>${plot}</section>`).join('')}
</main></html>
`;
}
