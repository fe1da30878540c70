import { expect, test } from 'vitest';
import { journalOf, WAR_FORMAT } from '../../../../formats/war.ts';
import { warCards } from '../../../../games/warcards/index.ts';
import { battlesOf } from '../../../../games/warcards/war/index.ts';
import { inBrowser } from '../../../data/testing/browser.ts';
import { pathOf, playIn, storeWar, warShelf } from './kept.ts';
import { bringHome } from './returns.ts';

const REFEREED = { way: 'referee' };
const realm = (name, realm) => [
  { type: 'found', name, treasury: 5, income: 3 },
  { type: 'enlist', realm, roster: { format: 2, units: [{ name: 'Infantry' }] }, paid: false },
];

test("a referee's corrected ending replaces the war's, until the war has gone on", () => {
  inBrowser();
  storeWar({ ...WAR_FORMAT, name: 'War', setup: { opening: ['North', 'South'].flatMap(realm) }, moves: [] });
  const field = { columns: 5, stackLimit: null, terrain: [] };
  playIn('War', { type: 'plan', name: 'Ford', realms: [0, 1], home: [], field }, { type: 'launch', ...REFEREED });
  const war = () => journalOf(warShelf.list()[0]).value.state;
  const battle = warCards.setup(war().next.rules);
  const end = (winner) => [
    bringHome(REFEREED, { ...battle, round: 1, ending: { winner, reason: 'withdrawal' } }),
    battlesOf(war()).map((told) => told.winner),
  ];
  const home = pathOf('War');
  expect([end(0), end(0), end(1)]).toEqual([
    [home, [0]],
    [home, [0]],
    [home, [1]],
  ]);
  playIn('War', { type: 'note', text: 'Winter' });
  expect([end(1), end(0)]).toEqual([
    [home, [1]],
    [null, [1]],
  ]);
});
