import { expect, test } from 'vitest';
import { afterAction } from '../games/warcards/index.ts';
import { reversal } from '../games/warcards/testing/reversal.ts';
import { englishOf } from '../i18n/english.ts';
import { reportRows, reportText } from './army-report.ts';
import { csvOf } from './spreadsheet/inert.ts';

function worded(as, options) {
  const { state, events } = reversal(options);
  return as(state, afterAction(state, events), englishOf('warcards'));
}

test("the report reads as a game master's notes", () => {
  expect(worded(reportText)).toBe(`Army (attacker) wins in round 2: the other side withdraws.

Round 1: the first to fall is Levies, of Army (attacker).
Round 2: Army (defender) loses Knights, its costliest loss in the fighting.
Round 2: the battle's greatest swing, toward Army (attacker).
Round 2: Army (attacker) takes the lead and keeps it.

Army (attacker) lost 1 of 4 units, worth 0 of 6 points.
- Archers: survived, hits 0 of 2
- Infantry 1: survived, hits 1 of 2
- Infantry 2: survived, hits 0 of 2
- Levies: destroyed in round 1

Army (defender) lost 2 of 3 units, worth 8 of 10 points.
- Knights: destroyed in round 2
- Pikemen: left behind in round 2
- Scouts: escaped, hits 1 of 2
`);
});

test("the CSV has a row for each unit, and a user's name stays text", () => {
  const name = '=SUM(1,"2") {{round}} $t(unit.levies)';
  const options = { units: { knights: { name, base: 'Knights' } } };
  const lines = csvOf(worded(reportRows, options)).split('\r\n');
  expect(lines).toHaveLength(9);
  expect(lines[5]).toBe(`"Defender","Army","'=SUM(1,""2"") {{round}} $t(unit.levies)","destroyed",2,3,3,2,1,6`);
  expect(worded(reportText, options)).toContain(`- ${name}: destroyed in round 2`);
});

test.each(['=1', '+1', '-1', '@A1', '\t=1', '\r1', ' =1', '＝1'])('the cell %j cannot run as a formula', (cell) => {
  expect(csvOf([[cell]])).toBe(`\uFEFF"'${cell}"\r\n`);
});
