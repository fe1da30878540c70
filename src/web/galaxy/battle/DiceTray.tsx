import type { Seat } from '../../../core/seat.ts';
import { combined, NO_FORCE, type Force, type ShipType } from '../../../games/galaxy/fleet.ts';
import { loserOf, valueOf, type Die } from '../../../games/galaxy/roll.ts';
import { Emblem, seatColour } from '../../parts/Emblem.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Rule } from '../desk/Rule.tsx';
import { Units } from '../desk/Units.tsx';
import { SHIP_ICONS } from '../icons.ts';
import { useScene } from '../scene.ts';
import styles from './DiceTray.module.css';
import type { BattleSoFar } from './latest-battle.ts';

/** Both sides of a battle with their last dice, paired as they were compared. */
export function DiceTray({ battle: { began, rolls, end } }: { battle: BattleSoFar }) {
  const { t, board, rules, nameOf, sitting } = useScene();
  const { seat, planet, contingents } = began.attack;
  const sent = combined(contingents);
  const attackerLosses = rolls.reduce((sum, roll) => sum + roll.attackerLosses.length, 0);
  const defenderLosses = rolls.reduce((sum, roll) => sum + roll.defenderLosses, 0);
  const attackers = end?.type === 'repelled' ? NO_FORCE : { ...sent, troops: sent.troops - attackerLosses };
  const defenders =
    end?.type === 'retreated' ? end.march : end?.type === 'conquered' ? NO_FORCE : board.planets[planet]!;
  const { attack = [], defence = [] } = rolls.at(-1) ?? {};
  const losers = defence
    .slice(0, attack.length)
    .map((die, pair) => loserOf(valueOf(attack[pair]!), valueOf(die), rules));
  const helped = [...attack, ...defence].some((die) => helpOf(die, rules.combat.sides).length > 0);

  const side = (role: 'attacker' | 'defender', who: Seat, force: Force, lost: number, dice: Die[]) => (
    <div className={styles.side} style={{ color: seatColour(who) }}>
      <Emblem seat={who} />
      <span className={styles.force}>
        <b>{sitting.names[who]}</b>
        <Units force={force} />
      </span>
      <span className={styles.lost}>{lost > 0 && t('minus', { value: lost })}</span>
      <span key={rolls.length} className={styles.dice}>
        {dice.map((die, pair) => (
          <DieFace
            key={pair}
            die={die}
            fate={pair >= losers.length ? 'spare' : losers[pair] === role ? 'lost' : 'held'}
          />
        ))}
      </span>
    </div>
  );

  return (
    <section className={styles.tray} aria-label={t('dice.label')} data-end={end?.type}>
      <p className={styles.headline}>
        {t(`dice.${end?.type ?? 'fighting'}`, {
          planet: nameOf(planet),
          attacker: sitting.names[seat],
          defender: sitting.names[began.defender!],
        })}{' '}
        <Rule id={end?.type === 'retreated' ? 'G21' : helped ? 'G20' : 'G19'} />
      </p>
      {rolls.length > 0 && side('attacker', seat, attackers, attackerLosses, attack)}
      {rolls.length > 0 && side('defender', began.defender!, defenders, defenderLosses, defence)}
    </section>
  );
}

/** G20: the ships that changed a die. */
function helpOf({ sides, rerolled, bonus }: Die, plainSides: number): ShipType[] {
  return [sides !== plainSides && 'destroyer', rerolled && 'fighter', bonus && 'corvette'].filter(
    Boolean,
  ) as ShipType[];
}

function DieFace({ die, fate }: { die: Die; fate: 'held' | 'lost' | 'spare' }) {
  const { t, rules } = useScene();
  const help = helpOf(die, rules.combat.sides);
  const label = [
    t(`dice.${fate}`, { value: valueOf(die) }),
    ...help.map((ship) => t(`dice.help.${ship}`, { ...die })),
  ].join(' ');
  return (
    <span className={styles.die} data-fate={fate} role="img" aria-label={label} title={label}>
      <span className={styles.face} data-big={help.includes('destroyer') || undefined}>
        <span>{die.face}</span>
      </span>
      <span className={styles.help}>
        {help.map((ship) => (
          <span key={ship}>
            <Icon path={SHIP_ICONS[ship]} size={9} />
            {t(`dice.mark.${ship}`, { ...die })}
          </span>
        ))}
      </span>
    </span>
  );
}
