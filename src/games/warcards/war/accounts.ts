// W28: between battles.
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { pointsOf } from '../card.ts';
import { upkeepOf } from '../content/units.ts';
import { upgraded } from '../first-format.ts';
import { castsOf, MAX_UNITS, muster, spellsAmong } from '../roster.ts';
import { WAR_LIMITS, type MoveOf } from './moves.ts';
import { bodiesOf, dismiss, type Account, type Realm, type War, type WarUnit } from './state.ts';

export const upkeepFor = (units: readonly Pick<WarUnit, 'card'>[]): number =>
  units.reduce((sum, { card }) => sum + upkeepOf(card), 0);

/** A list adds to the army. Its heroes join the realm, each with his unit. */
export function enlist(war: War, { realm: at, roster: written, paid }: Omit<MoveOf<'enlist'>, 'type'>): Refusal | null {
  const [realm, roster] = [war.realms[at]!, upgraded(written)];
  const army = muster(roster);
  if (!army.ok) return army.refusal;
  const { cards } = army.value;
  const size = realm.units.length + cards.length;
  if (size > MAX_UNITS) return refuse('W28', 'armyTooLarge', { size, max: MAX_UNITS });
  if (realm.heroes.length + cards.filter(({ hero }) => hero).length > WAR_LIMITS.heroes)
    return refuse('W28', 'tooManyHeroes', { max: WAR_LIMITS.heroes });
  const spells = spellsAmong([...cards, ...realm.units.map(({ card }) => card)]);
  if (!spells.ok) return spells.refusal;

  const cost = paid ? pointsOf(cards) : null;
  const lines = roster.units.flatMap((line) => new Array<typeof line>(line.count ?? 1).fill(line));
  const units = cards.map((card, index): WarUnit => {
    const { hero, spells, ...line } = lines[index]!;
    return {
      id: war.freeId++,
      line: { ...line, count: 1, ...(!hero && { spells }) },
      card: hero ? { ...card, hero: undefined, spells: [], ownSpells: undefined } : card,
      hits: card.hits,
      fought: false,
    };
  });
  realm.units.push(...units);
  realm.treasury -= cost ?? 0;
  if (realm.treasury < 0) return refuse('W28', 'cannotPay', { cost: cost!, treasury: realm.treasury + cost! });
  const [upkeep, means] = [upkeepFor(realm.units), realm.treasury + realm.income];
  // Or levies, which cost nothing, would be without number.
  if (paid && upkeep > means) return refuse('W28', 'cannotKeep', { upkeep, means });
  war.chronicle.push({ type: 'enlisted', realm: realm.name, units: bodiesOf(units), cost });

  for (const [index, card] of cards.entries()) {
    if (!card.hero) continue;
    // A commander who is dead or captured gives way.
    const chief = realm.heroes.find((other) => other.hero.commander);
    const stays = chief?.state === 'fit' || chief?.state === 'wounded';
    if (chief && !stays && card.hero.commander) chief.hero = { ...chief.hero, commander: false };
    const hero = stays ? { ...card.hero, commander: false } : card.hero;
    realm.heroes.push({ id: war.freeId++, hero, casts: castsOf(card), unit: units[index]!.id, state: 'fit' });
    war.chronicle.push({ type: 'joined', realm: realm.name, hero });
  }
  return null;
}

/** What a realm would have left once it had its income, and had paid for all but the units that it disbands. */
export const balanceOf = (realm: Realm, disband: readonly number[], aid = 0): number =>
  realm.treasury + realm.income + aid - upkeepFor(realm.units.filter(({ id }) => !disband.includes(id)));

/** Income, upkeep and healing, for every realm. */
export function passSeason(war: War, { disband, aid = [], musters = [] }: MoveOf<'season'>): Refusal | null {
  const accounts: Account[] = [];
  for (const [at, realm] of war.realms.entries()) {
    const balance = balanceOf(realm, disband, aid[at]);
    if (balance < 0) return refuse('W28', 'mustDisband', { realm: realm.name, count: -balance });
    const disbanded = bodiesOf(dismiss(realm, disband));
    const healed = realm.units.filter(({ fought, hits }) => !fought && hits > 0);
    for (const unit of healed) unit.hits--;
    for (const unit of realm.units) unit.fought = false;
    realm.treasury = Math.min(balance, WAR_LIMITS.gold);
    const { name, income, treasury, units } = realm;
    accounts.push({
      realm: name,
      income,
      aid: aid[at] ?? 0,
      upkeep: upkeepFor(units),
      treasury,
      healed: healed.length,
      disbanded,
    });
  }
  war.chronicle.push({ type: 'season', accounts });
  war.due = false;
  for (const one of musters) {
    const refusal = war.realms[one.realm] ? enlist(war, { ...one, paid: true }) : refuse('W28', 'notInThisWar');
    if (refusal) return refusal;
  }
  return null;
}
