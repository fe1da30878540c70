import type { Refusal } from '../../../../core/refusal.ts';
import {
  isReserve,
  reserveOf,
  warCards,
  type Area,
  type BattleAction,
  type ChoicesOf,
  type Placement,
  type UnitId,
} from '../../../../games/warcards/index.ts';
import { Button } from '../../../parts/Button.tsx';
import { Select } from '../../../parts/fields.tsx';
import type { AreaCue, UnitCue } from '../board/cues.ts';
import { shownIn } from '../board/layout.ts';
import { idleShooters } from '../idle.ts';
import { Idle } from './Idle.tsx';
import { Picked } from './Picked.tsx';
import { toggled, type Prompt, type Scene } from './prompt.ts';

interface March {
  /** The units that can go, each with the areas open to it. */
  ways: Map<UnitId, Map<Area, AreaCue>>;
  held: readonly { unit: UnitId; refusal: Refusal }[];
  actionOf: (placements: Placement[]) => BattleAction;
}

/** Picking units up and putting them down, alone or as a group: the same for deploying and for moving. */
function marching({ t, unitName, battle, side, draft, edit, send }: Scene, { ways, held, actionOf }: March) {
  const picked = (draft.picked ?? []).filter((unit) => ways.has(unit));
  const stuck = held.find(({ unit }) => unit === draft.picked?.[0]);
  const areaOf = (unit: UnitId) => shownIn(battle, battle.units[unit]!)!;
  const marchTo = (to: Area) => actionOf(picked.map((unit) => ({ unit, to })));
  const open = [...(ways.get(picked[0] ?? -1) ?? [])].filter(([to]) => !warCards.check(battle, side, marchTo(to)));
  const areas = new Map(open);
  const isHome = (area: Area) => picked.every((unit) => areaOf(unit) === area);

  // Two full areas can trade units only in one action, which no list of choices offers.
  const lone = draft.picked?.length === 1 ? draft.picked[0]! : null;
  const swapWith = (other: UnitId) =>
    actionOf([
      { unit: lone!, to: areaOf(other) },
      { unit: other, to: areaOf(lone!) },
    ]);
  const mustSwap = (other: UnitId) =>
    !isReserve(battle.rules, areaOf(lone!)) &&
    warCards.check(battle, side, actionOf([{ unit: lone!, to: areaOf(other) }]))?.code === 'areaFull' &&
    !warCards.check(battle, side, swapWith(other));
  const swaps =
    lone === null || battle.rules.stackLimit === null
      ? []
      : [...ways.keys(), ...held.map(({ unit }) => unit)].filter(mustSwap);

  function onUnit(unit: UnitId, adding: boolean): boolean {
    if (ways.has(unit)) {
      const beside = picked.some((other) => areaOf(other) === areaOf(unit));
      edit({ picked: adding || beside ? toggled(picked, unit) : [unit] });
    } else if (areas.has(areaOf(unit))) send(marchTo(areaOf(unit)));
    else if (held.some((one) => one.unit === unit) && unit !== stuck?.unit) edit({ picked: [unit] });
    else return false;
    return true;
  }

  function onArea(area: Area): boolean {
    const here = [...ways.keys()].filter((unit) => areaOf(unit) === area);
    if (picked.length > 0 && (areas.has(area) || !isHome(area))) send(marchTo(area));
    else if (here.length === 0) return false;
    else edit({ picked: picked.length === here.length ? [] : here });
    return true;
  }

  const units = new Map<UnitId, UnitCue>([
    ...held.map(({ unit }) => [unit, { mark: 'spent' }] as const),
    ...[...ways.keys()].map((unit) => [unit, { mark: picked.includes(unit) ? 'picked' : 'ready' }] as const),
  ]);
  return {
    picked,
    cues: { units, areas },
    body: (stuck || picked.length > 0) && (
      <>
        {swaps.length > 0 && (
          <Select aria-label={t('march.swap')} value="" onChange={({ target }) => send(swapWith(Number(target.value)))}>
            <option value="">{t('march.swap')}</option>
            {swaps.map((other) => (
              <option key={other} value={other}>
                {unitName(other)}
              </option>
            ))}
          </Select>
        )}
        <Picked battle={battle} units={stuck ? [stuck.unit] : picked} refusal={stuck?.refusal} />
      </>
    ),
    onUnit,
    onArea,
    onLift: (unit: UnitId) => picked.includes(unit) || edit({ picked: [unit] }),
    onDrop: (area: Area, under: UnitId | null) =>
      isHome(area) || send(swaps.includes(under!) ? swapWith(under!) : marchTo(area)),
  };
}

export function deploy(scene: Scene, choices: ChoicesOf<'deploy'>): Prompt {
  const { t, battle, side, send, proposal } = scene;
  const reserve = reserveOf(battle.rules, side);
  const actionOf = (placements: readonly Placement[], confirm = false): BattleAction => ({
    type: 'deploy',
    placements: [...placements],
    confirm,
  });
  const cueOf = (to: Area) => [to, { tag: t(to === reserve ? 'march.reserve' : 'march.place') }] as const;
  const ways = new Map(
    choices.units.map(({ unit, areas }) => [
      unit,
      new Map(areas.filter((to) => to !== shownIn(battle, battle.units[unit]!)).map(cueOf)),
    ]),
  );
  const { picked, ...hand } = marching(scene, { ways, held: [], actionOf });

  // A unit that was never picked up stays in the reserve, where it is shown.
  const waiting = choices.units.filter(({ unit }) => battle.units[unit]!.area === null);
  const confirmation = actionOf(
    waiting.map(({ unit }) => ({ unit, to: reserve })),
    true,
  );
  const ready = !warCards.check(battle, side, confirmation);
  const inReserve = choices.units.filter(({ unit }) => shownIn(battle, battle.units[unit]!) === reserve).length;
  const forMe = { label: t('deploy.forMe'), onPress: () => send(actionOf(proposal('deploy').placements)) };
  return {
    ...hand,
    title: t('deploy.title'),
    text:
      picked.length > 0
        ? t('march.picked', { count: picked.length })
        : ready
          ? t('deploy.ready', { count: inReserve })
          : t('deploy.text'),
    rule: 'W3',
    primary: ready ? { label: t('deploy.confirm'), onPress: () => send(confirmation) } : forMe,
    others: ready && <Button onPress={forMe.onPress}>{forMe.label}</Button>,
  };
}

export function move(scene: Scene, { units, held }: ChoicesOf<'move'>): Prompt {
  const { t, battle, side, send, proposal, hints } = scene;
  const actionOf = (moves: Placement[], confirm = false): BattleAction => ({ type: 'move', moves, confirm });
  const ways = new Map(
    units.map(({ unit, routes }) => [
      unit,
      new Map(
        routes.map(({ to, engages, charges }) => [
          to,
          { tag: t(`march.${charges ? 'charge' : engages ? 'engage' : 'move'}`), hostile: engages },
        ]),
      ),
    ]),
  );
  const { picked, ...hand } = marching(scene, { ways, held, actionOf });
  const { moves } = proposal('move');
  const moved = battle.units.some((unit) => unit.side === side && unit.moved);
  // Told while a move can still be undone: a step in which nobody can shoot is passed over without a word.
  const idle = moved ? idleShooters(battle, side) : [];
  return {
    ...hand,
    body: hand.body || (idle.length > 0 && <Idle battle={battle} idle={idle} />),
    title: t('move.title'),
    text: picked.length > 0 ? t('march.picked', { count: picked.length }) : t('move.text', { count: units.length }),
    rule: 'W5',
    primary: { label: t(moved ? 'move.confirm' : 'move.hold'), onPress: () => send(actionOf([], true)) },
    others: hints && moves.length > 0 && <Button onPress={() => send(actionOf(moves))}>{t('move.forMe')}</Button>,
  };
}
