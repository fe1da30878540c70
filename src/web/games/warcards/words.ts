import i18next, { type TFunction } from 'i18next';
import { use, useMemo } from 'react';
import { unitLabel, type Translate } from '../../../formats/army-report.ts';
import {
  causes,
  columnOf,
  DEFENDER,
  groundOf,
  homeLine,
  isReserve,
  isRouted,
  isSpent,
  lifeOf,
  lineOf,
  reserveOf,
  spellIn,
  stands,
  valueOf,
  WALL_HITS,
  wallArea,
  wallStrength,
  type Area,
  type Army,
  type Battle,
  type Bombarded,
  type Card,
  type Field,
  type Hero,
  type Means,
  type Modifier,
  type SpellName,
  type Unit,
  type UnitId,
} from '../../../games/warcards/index.ts';
import { useTranslation } from '../../parts/texts.tsx';
import { WEAPONS } from './card/marks.ts';
import { Look, reworded } from './look.ts';
import { spellName } from './spell-words.ts';

export function usePageText(): TFunction {
  const { catalogue } = use(Look);
  const { t } = useTranslation(['warcards-page', 'warcards', ...(catalogue ? [catalogue] : [])]);
  return useMemo(() => (catalogue ? reworded(t, catalogue) : t), [t, catalogue]);
}

/** Words a key of the engine's catalogue. */
export const nounsOf =
  (t: TFunction): Translate =>
  (key, params) =>
    t(`warcards:${key}`, { ...params });

export const cardName = (t: TFunction, card: Pick<Card, 'kind' | 'name'>): string =>
  card.name ?? t(`warcards:unit.${card.kind}`);

export const armyName = (t: TFunction, { id, name }: Army): string => (id ? t(`warcards:army.${id}.name`) : name);

export const percent = (t: TFunction, value: number): string => t('percent', { value });

export const signed = (t: TFunction, value: number): string => t('signed', { value }).replace('-', '−');

export const listed = (t: TFunction, items: readonly string[]): string => t('listed', { items });

export const meansName = (t: TFunction, means: Means): string =>
  WEAPONS.some((weapon) => weapon === means) ? t(`weapon.${means}`) : spellName(t, means as SpellName);

const REASONS = { W1: 'trait', W23: 'terrain', W24: 'reason', W26: 'reason' };

export const modifierText = (t: TFunction, { on, amount, reason, rule }: Modifier): string =>
  t(`modifier.${on}`, {
    amount: signed(t, amount),
    reason: rule === 'W10' ? spellName(t, reason as SpellName) : t(`warcards:${REASONS[rule]}.${reason}.name`),
  });

/** A letter for the column and a number for the line, counted from the attacker's. */
export const gridName = (field: Field, area: Area): string =>
  String.fromCharCode(65 + columnOf(field, area)) + (lineOf(field, area) + 1);

export type Condition =
  'destroyed' | 'rout' | 'fallBack' | 'slumber' | 'web' | 'haste' | 'bless' | 'ward' | 'curse' | 'magic';

/** What a token on the card shows. A spell's effect goes by the best-known spell that has it. */
export function conditionsOf(battle: Battle, unit: Unit): Condition[] {
  if (isSpent(unit)) return ['destroyed'];
  const lingering = [...unit.under, ...unit.wasUnder];
  const spells = unit.under.map((name) => spellIn(battle, name));
  const holds = {
    rout: isRouted(unit),
    fallBack: unit.retreat === 'fallBack',
    slumber: causes(battle, lingering, 'asleep'),
    web: causes(battle, lingering, 'held'),
    haste: causes(battle, lingering, 'hasted'),
    bless: spells.some(({ attackBonus = 0 }) => attackBonus > 0),
    ward: spells.some(({ defenceBonus = 0 }) => defenceBonus > 0),
    curse: spells.some(({ attackBonus = 0, defenceBonus = 0 }) => attackBonus < 0 || defenceBonus < 0),
    magic: unit.spells.length > 0,
  };
  return (Object.keys(holds) as (keyof typeof holds)[]).filter((condition) => holds[condition]);
}

export const heroLabel = (t: TFunction, hero: Hero): string =>
  t(`warcards:hero.${hero.commander ? 'commanding' : 'label'}`, {
    ...hero,
    calling: t(`warcards:hero.class.${hero.class}`).toLowerCase(),
  });

export const wallName = (t: TFunction, { rules }: Battle, wall: number): string =>
  t(`warcards-page:wall.${wall === rules.castle!.gate ? 'gate' : 'wall'}`, {
    area: gridName(rules, wallArea(rules, wall)),
  });

export const wallResult = ({ breached, result }: Bombarded): 'breach' | 'hit' | 'miss' =>
  breached ? 'breach' : WALL_HITS[result] > 0 ? 'hit' : 'miss';

export const wallState = (t: TFunction, battle: Battle, wall: number): string =>
  t(`warcards-page:wall.${stands(battle, wall) ? 'standing' : 'breached'}`, {
    wall: wallName(t, battle, wall),
    hits: battle.walls![wall],
    strength: wallStrength(battle.rules, wall),
  });

function once(word: (key: number) => string): (key: number) => string {
  const known: string[] = [];
  return (key) => (known[key] ??= word(key));
}

/** Keeps what has been worded of something that never changes, until the language does. */
function keptBy<Key extends object, Worded>() {
  const kept = new WeakMap<Key, { language: string; worded: Worded }>();
  return (key: Key, word: () => Worded): Worded => {
    const { language } = i18next;
    if (kept.get(key)?.language !== language) kept.set(key, { language, worded: word() });
    return kept.get(key)!.worded;
  };
}

/** What no event changes is worded once a battle. */
const byRules = keptBy<Battle['rules'], { unitName: (id: UnitId) => string; described: Map<string, string> }>();

function wordsFor(t: TFunction, battle: Battle) {
  const { rules } = battle;
  const { unitName, described } = byRules(rules, () => ({
    unitName: once((id) => unitLabel(battle, id, nounsOf(t))),
    described: new Map(),
  }));
  const areaName = (area: Area): string =>
    isReserve(rules, area) ? t(`area.reserve.${area - reserveOf(rules, 0)}`) : gridName(rules, area);

  function unitState(id: UnitId): string[] {
    const unit = battle.units[id]!;
    if (unit.fate !== 'fighting') return [t(`warcards:report.fate.${unit.fate}`)];
    return [
      unit.area === null ? t('unit.undeployed') : areaName(unit.area),
      ...(unit.hits > 0 ? [t('unit.hits', { count: unit.hits, life: lifeOf(unit.card) })] : []),
      ...(unit.engaged ? [t('unit.engaged')] : []),
      ...conditionsOf(battle, unit).map((condition) => t(`condition.${condition}`)),
    ];
  }

  /** All that a card on the table shows, for someone who cannot see it. */
  function describeUnit(id: UnitId): string {
    const unit = battle.units[id]!;
    const state = [id, unit.fate, unit.area, unit.hits, unit.engaged, conditionsOf(battle, unit)].join();
    if (!described.has(state)) described.set(state, describeAfresh(unit));
    return described.get(state)!;
  }

  function describeAfresh(unit: Unit): string {
    const { id } = unit;
    const values = WEAPONS.flatMap((weapon) => {
      const value = valueOf(unit, weapon);
      return value === undefined ? [] : t('unit.value', { weapon: t(`weapon.${weapon}`), value });
    });
    const figures = t('unit.figures', { move: unit.card.move, defence: unit.card.defence });
    return [
      unitName(id),
      ...(unit.card.hero ? [heroLabel(t, unit.card.hero)] : []),
      t(`warcards:report.role.${unit.side}`),
      ...unitState(id),
      ...values,
      figures,
    ].join(', ');
  }

  function describeArea(area: Area): string {
    const { kind } = groundOf(battle)[area]!;
    const edges = battle.terrain.flatMap(({ kind, area: one, toward }) =>
      toward === undefined || (one !== area && toward !== area)
        ? []
        : t('area.edge', { kind: t(`warcards:terrain.${kind}.name`), area: areaName(one === area ? toward : one) }),
    );
    const count = battle.units.filter((unit) => unit.area === area).length;
    const ground = kind ? [t(`warcards:terrain.${kind}.name`)] : [];
    const walls =
      battle.walls && lineOf(rules, area) === homeLine(DEFENDER) ? [wallState(t, battle, columnOf(rules, area))] : [];
    return [areaName(area), ...ground, ...edges, ...walls, t('area.units', { count })].join(', ');
  }

  return {
    t,
    battle,
    unitName,
    areaName,
    unitState,
    describeUnit: once(describeUnit),
    describeArea: once(describeArea),
  };
}

export type Words = ReturnType<typeof wordsFor>;

/** A view never changes once it is shown, and sixty cards are worded again at every press. */
const byView = keptBy<Battle, Words>();

export const wordsOf = (t: TFunction, battle: Battle): Words => byView(battle, () => wordsFor(t, battle));

export const useWords = (battle: Battle): Words => wordsOf(usePageText(), battle);
