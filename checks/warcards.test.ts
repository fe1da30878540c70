import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attackOdds, CATALOGUE, RESULTS } from '../src/games/warcards/index.ts';
import { kindNamed } from '../src/games/warcards/roster.ts';
import rulebook from '../src/i18n/en/warcards-rules.json' with { type: 'json' };

const shared = (path) => readFileSync(new URL(`../../shared/${path}`, import.meta.url), 'utf8');
const rules = shared('rules/war-cards.md');

/** The rows of the table whose header starts so, as lists of cells. */
function tableOf(header) {
  const [table] = rules.slice(rules.indexOf(`| ${header}`)).split('\n\n');
  return table
    .split('\n')
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

test('W1: the catalogue has the figures of the rules', () => {
  const rows = tableOf('Unit (box figures)');
  expect(rows).toHaveLength(10);
  for (const [name, ...figures] of rows) {
    const { move, defence, morale, melee, charge, missile, cost } = CATALOGUE.get(kindNamed(name));
    expect(
      [move, defence, morale, melee, charge, missile, cost].map((cell) => [cell].flat().join('/')),
      name,
    ).toEqual(figures.slice(0, 7));
  }
});

test('W2: the odds are the counts of the rules', () => {
  const ours = RESULTS.map((result) =>
    [-3, -2, -1, 0, 1, 2, 3].map((lead) => String(Math.round(9 * attackOdds(lead, 0)[result]))),
  );
  expect(ours).toEqual(tableOf('Attack minus defence').map((row) => row.slice(1)));
});

test('the rulebook has every rule, and marks a ruling wherever the rules do', () => {
  const parts = rules.split(/^\*\*(?=W\d)/m).slice(1);
  expect(parts.map((part) => /^W\d+/.exec(part)[0])).toEqual(Object.keys(rulebook.rules));
  for (const [index, part] of parts.entries()) {
    if (part.includes('**Ruling:**')) expect(rulebook.rules[`W${index + 1}`].rulings).toBeDefined();
  }
});
