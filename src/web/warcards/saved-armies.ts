import { checkArmy } from '../../formats/army.ts';
import type { Roster } from '../../games/warcards/index.ts';
import { MAX_NAME } from '../../games/warcards/roster.ts';
import { recall, remember } from '../storage.ts';

const KEY = 'warcards.armies';

function stored(): unknown[] {
  const list = recall(KEY);
  return Array.isArray(list) ? list : [];
}

/** The armies kept in this browser, newest first. One that no longer reads is passed over, and left in place. */
export function savedArmies(): Roster[] {
  return stored().flatMap((json) => {
    const army = checkArmy(json);
    return army.ok ? army.value.roster : [];
  });
}

const unitsText = ({ name, units }: Roster) => {
  const army = checkArmy({ name, units });
  return JSON.stringify(army.ok ? army.value.army.cards : units);
};

/** Keeps an army, and gives the name that it is kept under: numbered, if another army has that name. */
export function saveArmy(roster: Roster & { name: string }): string {
  const armies = savedArmies();
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` ${copy}`;
    const name = roster.name.slice(0, MAX_NAME - suffix.length) + suffix;
    const namesake = armies.find((army) => army.name === name);
    if (!namesake) remember(KEY, [{ ...roster, name }, ...stored()]);
    if (!namesake || unitsText(namesake) === unitsText(roster)) return name;
  }
}

export function forgetArmy(name: string | undefined): void {
  remember(
    KEY,
    stored().filter((army) => (army as Roster | null)?.name !== name),
  );
}
