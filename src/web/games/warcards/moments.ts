import type { Tagged } from '../../../core/game.ts';
import {
  wallArea,
  type Attacked,
  type AttackResult,
  type Battle,
  type BattleEvent,
  type WarCards,
} from '../../../games/warcards/index.ts';
import type { LogLine } from '../../../wire/match.ts';
import type { Cues, UnitCue } from './board/cues.ts';
import { isDrawn, type Drawn } from './desk/Draw.tsx';
import { wallResult, type Words } from './words.ts';
import { spellName } from './spell-words.ts';

/** The attacks drawn so far in the step on show. */
export function volleyIn(log: readonly LogLine<WarCards>[]): Attacked[] {
  const events = log.findLast((line) => line.events.length > 0)?.events ?? [];
  return events
    .slice(events.findLastIndex(({ type }) => type === 'stepBegan') + 1)
    .filter((event) => event.type === 'attacked');
}

function cuesOfVolley({ t }: Words, volley: readonly Attacked[]): Cues {
  const units = new Map(volley.map(({ unit }): [number, UnitCue] => [unit, { mark: 'acting' }]));
  // A card bears the worst that befell it.
  for (const { unit, target, effect } of volley.toSorted(
    (a, b) => STAMPS.indexOf(a.effect) - STAMPS.indexOf(b.effect),
  )) {
    const stamp = { tag: t(`result.${effect}`), result: effect };
    units.set(target, { ...units.get(target), mark: 'target' });
    const stamped = effect === 'fallBack' ? unit : target;
    units.set(stamped, { ...units.get(stamped), ...stamp });
  }
  return {
    units,
    arrows: volley.map(({ unit, target, friendlyFire }) => ({
      from: unit,
      to: { unit: target },
      tone: friendlyFire ? 'danger' : 'bold',
    })),
  };
}

export const STAMPS: readonly AttackResult[] = ['miss', 'fallBack', 'hit', 'rout', 'destroyed'];

/** How the board points at the event that is on show. */
export function cuesOf(words: Words, battle: Battle, event: BattleEvent, log: readonly LogLine<WarCards>[]): Cues {
  const { t } = words;
  const on = (...units: [number, UnitCue][]) => ({ units: new Map(units) });
  switch (event.type) {
    case 'attacked':
      return cuesOfVolley(words, volleyIn(log));
    case 'bombarded': {
      const area = wallArea(battle.rules, event.wall);
      return {
        ...on([event.unit, { mark: 'acting' }]),
        areas: new Map([[area, { tag: t(`wall.result.${wallResult(event)}`), hostile: true }]]),
        arrows: [{ from: event.unit, to: { area }, tone: 'bold' }],
      };
    }
    case 'cast': {
      const cue: UnitCue = { mark: 'target', tag: spellName(t, event.spell) };
      return {
        ...on([event.unit, { mark: 'acting' }], ...event.targets.map((unit): [number, UnitCue] => [unit, cue])),
        arrows: event.targets.map((unit) => ({ from: event.unit, to: { unit }, tone: 'bold' })),
      };
    }
    case 'destroyed':
      return on([event.unit, { mark: 'falling' }]);
    case 'mended':
    case 'moraleTested':
    case 'moved':
    case 'retreated':
    case 'fled':
      return on([event.unit, { mark: 'acting' }]);
    default:
      return {};
  }
}

/** The last card drawn, unless an event that `clears` the table has come since. */
export function lastDrawn(
  log: readonly LogLine<WarCards>[],
  clears: (event: Tagged) => boolean,
): { key: string; event: Drawn } | null {
  for (const { version, events } of log.toReversed()) {
    const index = events.findLastIndex((event) => isDrawn(event) || clears(event));
    const event = events[index];
    if (event) return isDrawn(event) ? { key: `${version}.${index}`, event } : null;
  }
  return null;
}
