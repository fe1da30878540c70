// W26: artillery against the walls, before the other stationary missiles.
import { refuse, type Refusal } from '../../core/refusal.ts';
import { checkAttacker } from './attacks.ts';
import { has, idsOf, placed, unitsOf, valueOf, type Battle, type Placed } from './battle.ts';
import { CASTLE, standingWalls, stands, strengthOf } from './castle.ts';
import { columnFor, rowFor, type AttackResult } from './content/deck.ts';
import type { Bombarded } from './events.ts';
import type { Side } from './field.ts';
import { ownBonusOf } from './modifiers.ts';
import { drawBattleCard } from './resolving.ts';
import { checkOwnUnits, firstRefusal, type BattleTable, type Decision } from './step.ts';

const NOT_ARTILLERY = refuse('W26', 'notArtillery');
const NOT_SET_UP = refuse('W26', 'gunsNotFree');
const NO_SUCH_WALL = refuse('W26', 'noSuchWall');

export const WALL_HITS: Record<AttackResult, number> = { fallBack: 0, miss: 0, hit: 1, rout: 1, destroyed: 2 };

const checkUnit = (unit: Placed) =>
  has(unit, 'siege') ? (unit.moved || unit.engaged ? NOT_SET_UP : null) : NOT_ARTILLERY;

const checkGun = (battle: Battle, unit: Placed): Refusal | null =>
  checkAttacker({ weapon: 'missile', checkUnit }, battle, unit);

const gunsOf = (battle: Battle, side: Side) => unitsOf(battle, side).filter((unit) => !checkGun(battle, unit));

/** A shot's figures. A wall counts as a shield. */
export function shotAt(battle: Battle, unit: Placed, wall: number) {
  const { rules } = battle;
  const attack = valueOf(unit, 'missile')! + ownBonusOf(battle, unit, 'missile', null);
  const defence = wall === rules.castle!.gate ? CASTLE.gateDefence : CASTLE.wallDefence;
  return {
    unit: unit.id,
    wall,
    attack,
    defence,
    row: rowFor(unit.card.icon, 'shield'),
    column: columnFor(attack - defence),
  };
}

export type Shot = ReturnType<typeof shotAt>;

export function strikeWall(table: BattleTable, shot: Shot, card: number, ruled?: AttackResult): void {
  const { state } = table;
  const result = ruled ?? state.rules.deck[card]![shot.row]![shot.column]!;
  const strength = strengthOf(state.rules, shot.wall);
  const hits = Math.min(strength, state.walls![shot.wall]! + WALL_HITS[result]);
  const breached = stands(state, shot.wall) && hits === strength;
  table.emit({ type: 'bombarded', ...shot, card, result, hits, breached } satisfies Bombarded);
}

export const bombarding: Decision<'bombard'> = {
  name: 'bombard',
  open: ({ state }, side) =>
    state.walls !== undefined && standingWalls(state).length > 0 && gunsOf(state, side).length > 0,

  choices: (battle, side) => ({
    decision: 'bombard',
    units: idsOf(gunsOf(battle, side)),
    walls: standingWalls(battle),
  }),

  check(battle, side, { shots }) {
    const walls = standingWalls(battle);
    return (
      checkOwnUnits(
        'W26',
        battle,
        side,
        shots.map(({ unit }) => unit),
      ) ??
      firstRefusal(
        shots,
        ({ unit, wall }) => checkGun(battle, placed(battle, unit)) ?? (walls.includes(wall) ? null : NO_SUCH_WALL),
      )
    );
  },

  play(table, _side, { shots }) {
    const { state, dice } = table;
    for (const { unit, wall } of shots)
      strikeWall(table, shotAt(state, placed(state, unit), wall), drawBattleCard(state.rules.deck, dice));
    return true;
  },
};
