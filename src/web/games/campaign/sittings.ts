// Each game's table is given a sitting of its own, made from the campaign's.
import { isMatchAction, isMatchEvent, type MatchAction } from '../../../core/entry.ts';
import { commandOf, isGalaxyEvent, sideOf, type Campaign } from '../../../games/campaign/index.ts';
import type { GalaxyTypes } from '../../../games/galaxy/galaxy.ts';
import type { BattleAction, BattleView, WarCards } from '../../../games/warcards/index.ts';
import type { Sitting } from '../../features/match/sitting.ts';
import { screen as chartScreen } from '../galaxy/index.ts';
import { screen as fieldScreen } from '../warcards/index.ts';
import { tellBlow } from './tell.ts';

export type War = Sitting<Campaign>;

/** Whether the player's general commands the battle under way. */
export function leftToGeneral({ view, seat }: War): boolean {
  const side = seat === null ? null : commandOf(view, seat);
  return side !== null && view.generals[side];
}

/** Whether the player commands it by hand. */
export const isCommanding = (war: War): boolean =>
  war.view.field !== null && sideOf(war.view.field, war.seat) !== null && !leftToGeneral(war);

const isOfTheWar = ({ events }: War['log'][number]) => events.some(({ type }) => type !== 'field');

/** Without the blows of field battles, which would crowd the war out of its log. */
export const overChart = (war: War): War => ({ ...war, log: war.log.filter(isOfTheWar) });

/** With the blows of the battle under way, and of no other. */
export function overField(war: War): War {
  const opens = ({ type }: { type: string }) => type === 'fieldOpened';
  const start = Math.max(
    0,
    war.log.findLastIndex(({ events }) => events.some(opens)),
  );
  // One line may hold the end of a battle and the start of the next.
  const events = war.log.slice(start).flatMap((line) => line.events);
  const current = new Set(events.slice(events.findLastIndex(opens) + 1));
  const tell: War['screen']['tell'] = (event, telling) =>
    event.type === 'field' && current.has(event) ? tellBlow(event.event, telling) : war.screen.tell(event, telling);
  const log = war.log.filter((line, index) => index >= start || isOfTheWar(line));
  return { ...war, log, screen: { ...war.screen, tell } };
}

export function galaxyOf(war: War): Sitting<GalaxyTypes> {
  const { view, match, log, moment, asked, connection } = war;
  return {
    ...war,
    view: view.galaxy,
    match: { ...match, view: view.galaxy },
    log: log.map((line) => ({
      ...line,
      events: line.events.filter((event) => isMatchEvent(event) || isGalaxyEvent(event)),
    })),
    moment:
      moment && isGalaxyEvent(moment.event) ? { ...moment, event: moment.event, before: moment.before.galaxy } : null,
    asked: asked && !view.field && !view.beaten,
    connection: connection as unknown as Sitting<GalaxyTypes>['connection'],
    screen: chartScreen,
  };
}

/** Its seats are the battle's sides. */
export function warCardsOf(war: War, battle: BattleView): Sitting<WarCards> {
  const { view, match, log, moment, names, act, connection } = war;
  const field = view.field!;
  const seat = sideOf(field, war.seat);
  const waitingFor = match.waitingFor.flatMap((one) => sideOf(field, one) ?? []);
  return {
    ...war,
    view: battle,
    seat,
    names: field.seats.map((one) => names[one]!),
    match: { ...match, view: battle, seat, waitingFor },
    log: log.map((line) => ({
      ...line,
      events: line.events.flatMap((event) => (event.type === 'field' ? event.event : [])),
    })),
    moment:
      moment?.event.type === 'field'
        ? { ...moment, event: moment.event.event, before: moment.before.field!.battle! }
        : null,
    act: (action: BattleAction | MatchAction, how) =>
      act(isMatchAction(action) ? action : { type: 'field', action }, how),
    connection: connection as unknown as Sitting<WarCards>['connection'],
    screen: fieldScreen,
  };
}
