// W28: a war's armies go to a battle, and what is left of them comes back.
import { refuse, type Refusal } from '../../../core/refusal.ts';
import type { Battle } from '../battle.ts';
import { lifeOf } from '../card.ts';
import { awaitsFate, heroFateOf } from '../fate.ts';
import { bySide } from '../field.ts';
import { resolveOptions } from '../options.ts';
import { FORMAT, MAX_CASTS, type Roster } from '../roster.ts';
import type { MoveOf, Outcome } from './moves.ts';
import { battlesOf, bodiesOf, dismiss, type Realm, type SideTold, type War, type WarUnit } from './state.ts';
import { mountAmong } from '../hero.ts';

const riderOf = ({ heroes }: Realm, { id }: WarUnit) =>
  heroes.find(({ unit, state }) => unit === id && state === 'fit');

function mountHeroes(realm: Realm, units: readonly WarUnit[]): void {
  for (const hero of realm.heroes.filter(({ state, unit }) => state === 'fit' && unit === null)) {
    const free = units.filter(({ id }) => !realm.heroes.some(({ unit }) => unit === id));
    hero.unit = mountAmong(free)?.id ?? null;
  }
}

export function rosterOf(realm: Realm, units: readonly WarUnit[] = realm.units): Roster {
  const lines = units.map((unit) => {
    const [line, rider] = [{ ...unit.line, hits: unit.hits }, riderOf(realm, unit)];
    return rider
      ? { ...line, hero: rider.hero, spells: [...rider.casts, ...(line.spells ?? [])].slice(0, MAX_CASTS) }
      : line;
  });
  return { format: FORMAT, name: realm.name, units: lines };
}

export function plan(war: War, { name, tale, realms, home, field }: MoveOf<'plan'>): Refusal | null {
  if (realms[0] === realms[1]) return refuse('W28', 'oneRealm');
  const hosts = bySide((side) => {
    const realm = war.realms[realms[side]]!;
    const units = realm.units.filter(({ id }) => !home.includes(id));
    mountHeroes(realm, units);
    return { realm, units };
  });
  const empty = hosts.find(({ units }) => units.length === 0);
  if (empty) return refuse('W28', 'noArmy', { realm: empty.realm.name });
  const options = { ...field, armies: hosts.map(({ realm, units }) => rosterOf(realm, units)) };
  const rules = resolveOptions(options);
  if (!rules.ok) return rules.refusal;
  const units = bySide((side) => hosts[side].units.map(({ id }) => id));
  war.next = { name, tale, realms, field, units, options, rules: rules.value, launched: null };
  return null;
}

/** Null until the battle has ended, and every fallen hero's card is drawn. */
export function outcomeOf({ ending, round, units }: Battle): Outcome | null {
  if (!ending || units.some(awaitsFate)) return null;
  return {
    ...ending,
    rounds: round,
    units: units.map((unit) => {
      const hero = unit.card.hero && heroFateOf(unit);
      return { fate: unit.fate, hits: unit.hits, ...(hero && { hero }) };
    }),
  };
}

function bringBack(war: War, realm: Realm, ids: readonly number[], fates: Outcome['units']): SideTold {
  const heroes: SideTold['heroes'] = [];
  // W25: those who were wounded before have now missed their battle.
  const recovered = realm.heroes.filter(({ state }) => state === 'wounded');
  for (const [index, { hits, hero: fate = null }] of fates.entries()) {
    const unit = realm.units.find(({ id }) => id === ids[index])!;
    Object.assign(unit, { hits: Math.min(hits, lifeOf(unit.card) - 1), fought: true });
    const rider = riderOf(realm, unit);
    if (rider) heroes.push({ ...rider.hero, fate });
    if (rider && fate && fate !== 'escaped') rider.state = fate;
  }
  for (const hero of recovered) {
    hero.state = 'fit';
    war.chronicle.push({ type: 'recovered', hero: hero.hero });
  }
  const lose = (fate: string) =>
    dismiss(
      realm,
      ids.filter((_, index) => fates[index]!.fate === fate),
    );
  const [destroyed, captured] = [lose('destroyed'), lose('captured')];
  const left = ids.length - destroyed.length - captured.length;
  return {
    realm: realm.name,
    size: ids.length,
    destroyed: bodiesOf(destroyed),
    captured: bodiesOf(captured),
    left,
    heroes,
  };
}

export function conclude(war: War, { way, outcome: { units: fates, ...ending } }: MoveOf<'result'>): Refusal | null {
  const { name, tale, realms, field, units, launched } = war.next!;
  if (fates.length !== units[0].length + units[1].length) return refuse('W28', 'notInThisWar');
  for (const realm of war.realms) for (const unit of realm.units) unit.fought = false;
  const [at, number] = [war.chronicle.length, battlesOf(war).length + 1];
  const shares = [fates.slice(0, units[0].length), fates.slice(units[0].length)];
  const sides = bySide((side) => bringBack(war, war.realms[realms[side]]!, units[side], shares[side]!));
  const match = way === 'match' ? launched?.match : undefined;
  war.chronicle.splice(at, 0, { type: 'battle', number, name, tale, realms, field, way, match, ...ending, sides });
  war.next = null;
  war.due = true;
  return null;
}
