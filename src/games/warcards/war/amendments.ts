// W28: the game master may change any figure, and the chronicle says so.
import { canonical } from '../../../core/canonical.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { lifeOf } from '../card.ts';
import { nameOf } from '../content/units.ts';
import { castsOf, magicOf } from '../roster.ts';
import { idOfSpell } from '../spell.ts';
import { WAR_LIMITS, type MoveOf } from './moves.ts';
import { bodiesOf, type Realm, type War, type WarHero } from './state.ts';

const NOT_HERE = refuse('W28', 'notInThisWar');

const checkName = ({ realms }: War, name: string, own?: Realm): Refusal | null =>
  realms.some((realm) => realm !== own && realm.name === name) ? refuse('W28', 'realmTwice', { name }) : null;

export function found(war: War, { name, treasury, income }: MoveOf<'found'>): Refusal | null {
  if (war.realms.length >= WAR_LIMITS.realms) return refuse('W28', 'tooManyRealms', { max: WAR_LIMITS.realms });
  const refusal = checkName(war, name);
  war.realms.push({ name, treasury, income, units: [], heroes: [] });
  war.chronicle.push({ type: 'founded', realm: name, treasury, income });
  return refusal;
}

export function amend(war: War, move: MoveOf<'amend'>): Refusal | null {
  const realm = war.realms[move.realm]!;
  const changed = (['name', 'treasury', 'income'] as const).filter((figure) => move[figure] !== realm[figure]);
  const changes = Object.fromEntries(changed.map((figure) => [figure, move[figure]]));
  war.chronicle.push({ type: 'amended', realm: realm.name, changes, note: move.note });
  Object.assign(realm, changes);
  return checkName(war, move.name, realm);
}

export function amendUnit(war: War, { realm: at, unit: id, hits, note }: MoveOf<'amendUnit'>): Refusal | null {
  const realm = war.realms[at]!;
  const unit = realm.units.find((one) => one.id === id);
  if (!unit) return NOT_HERE;
  const life = lifeOf(unit.card);
  if (hits >= life) return refuse('W1', 'tooManyHits', { name: nameOf(unit.card), hits, life });
  unit.hits = hits;
  war.chronicle.push({ type: 'unitAmended', realm: realm.name, unit: bodiesOf([unit])[0]!, hits, note });
  return null;
}

/** W27: a spell's name means the same to all the casters of a realm. */
function teach(realm: Realm, casts: WarHero['casts']): void {
  const taught = new Map(casts.map((spell) => [idOfSpell(spell), spell]));
  const inStep = (known: WarHero['casts']) => known.map((spell) => taught.get(idOfSpell(spell)) ?? spell);
  for (const hero of realm.heroes) hero.casts = inStep(hero.casts);
  realm.units = realm.units.map((unit) => {
    if (!unit.card.ownSpells) return unit;
    const spells = inStep(castsOf(unit.card));
    return { ...unit, line: { ...unit.line, spells }, card: { ...unit.card, ...magicOf(spells) } };
  });
}

/** W24: a unit has one hero and an army one commander, so he takes the place of any other. */
export function setHero(war: War, { realm: at, id, hero, casts, unit, state, note }: MoveOf<'hero'>): Refusal | null {
  const realm = war.realms[at]!;
  const before = realm.heroes.find((one) => one.id === id);
  if ((id !== undefined && !before) || (unit !== null && !realm.units.some((one) => one.id === unit))) return NOT_HERE;
  if (!before && realm.heroes.length >= WAR_LIMITS.heroes)
    return refuse('W28', 'tooManyHeroes', { max: WAR_LIMITS.heroes });
  const after = {
    id: id ?? war.freeId++,
    hero,
    casts,
    unit: state === 'fit' || state === 'wounded' ? unit : null,
    state,
  };
  for (const other of realm.heroes.filter((one) => one !== before)) {
    if (other.unit === after.unit) other.unit = null;
    if (hero.commander) other.hero = { ...other.hero, commander: false };
  }
  teach(realm, casts);
  realm.heroes = before ? realm.heroes.map((one) => (one === before ? after : one)) : [...realm.heroes, after];
  if (!before) war.chronicle.push({ type: 'joined', realm: realm.name, hero });
  const changedState = state === (before?.state ?? 'fit') ? null : state;
  if (note || changedState || (before && canonical(before.hero) !== canonical(hero)))
    war.chronicle.push({ type: 'heroChanged', hero, state: changedState, note });
  return null;
}
