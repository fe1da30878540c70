import { useState } from 'react';
import { z } from 'zod';
import { canonical } from '../../../../core/canonical.ts';
import { checkArmy, type ArmyFile } from '../../../../formats/army.ts';
import {
  ARMY_IDS,
  armyOf,
  MAX_COLUMNS,
  MIN_COLUMNS,
  resolveOptions,
  SCENARIO_IDS,
  SIDES,
  spellsAmong,
  warCards,
  withSide,
} from '../../../../games/warcards/index.ts';
import type { Army, ArmyId, Roster, Rules, Side } from '../../../../games/warcards/index.ts';
import { armySchema, optionsSchema, rulesSchema } from '../../../../games/warcards/options.ts';
import { ArmyImport } from '../armies/ArmyImport.tsx';
import { Choice } from '../../../parts/fields.tsx';
import { Refused } from '../../../features/Refused.tsx';
import { Stepper } from '../../../parts/Stepper.tsx';
import { STANDARD } from '../rulebook/figures.ts';
import { savedArmies } from '../saved-armies.ts';
import { armyName } from '../words.ts';
import { handed, usePrintChoice } from '../../../features/print/handed.ts';
import styles from '../../../features/print/Kit.module.css';
import { Kit, type Part } from '../../../features/print/Kit.tsx';
import { Measure } from '../../../features/print/Measure.tsx';
import { Pick } from '../../../features/print/Pick.tsx';
import { useTranslation } from '../../../parts/texts.tsx';
import { armyLeaves, deckLeaves, ROLES } from './cards.tsx';
import { fieldLeaves, fieldSize, type AreaWidth } from './field.tsx';
import { markerLeaves, terrainLeaves } from './terrain.tsx';
import { WarCardsReference } from './WarCardsReference.tsx';
import { HIGHEST_STACK_LIMIT } from '../field/FieldForm.tsx';

function mustered(army: ArmyId | Roster): Army[] {
  const result = armyOf(army);
  return result.ok ? [result.value] : [];
}

const isSame = (one: Army, other: Army) => (one.id ? one.id === other.id : canonical(one) === canonical(other));

function withArmies(rules: Rules, armies: Rules['armies']): Rules {
  const books = armies.map(({ cards }) => spellsAmong(cards)).map((book) => (book.ok ? book.value : {}));
  return { ...rules, armies, spells: { ...rules.spells, ...books[0], ...books[1] } };
}

const handedArmy = () => (handed().army === undefined ? undefined : checkArmy(handed().army));

function handedBattle(): Rules | undefined {
  const options = optionsSchema.safeParse(handed().battle).data;
  const rules = options && resolveOptions(options);
  return rules?.ok ? rules.value : undefined;
}

export function WarCardsKit() {
  const { t } = useTranslation('print');
  const [file] = useState(handedArmy);
  const given = file?.ok ? file.value.army : undefined;
  const [stock] = useState(() => ({ saved: savedArmies().flatMap(mustered), readyMade: ARMY_IDS.flatMap(mustered) }));
  const [brought, setBrought] = usePrintChoice('warcards.brought', z.array(armySchema), given ? [given] : []);
  const [rules, setRules] = usePrintChoice<Rules>(
    'warcards.rules',
    rulesSchema,
    handedBattle() ?? withArmies(STANDARD, [given ?? STANDARD.armies[0], STANDARD.armies[1]]),
  );
  const [areas, setAreas] = usePrintChoice<AreaWidth>('warcards.areas', z.enum(['narrow', 'wide']), 'narrow');

  // A chosen army may have been changed or deleted since it was saved.
  const listed = [...brought, ...stock.saved, ...stock.readyMade];
  const strays = rules.armies.filter((army) => !listed.some((other) => isSame(army, other)));
  const armies = Object.entries({ brought: [...brought, ...strays], ...stock }).flatMap(([group, list]) =>
    list.map((army, index) => ({ army, key: `${group} ${index}`, name: armyName(t, army), group: t(`pick.${group}`) })),
  );
  const keyOf = (army: Army) => armies.find((one) => isSame(one.army, army))!.key;
  const setArmy = (side: Side, army: Army) => setRules(withArmies(rules, withSide(rules.armies, side, army)));

  function bring({ army }: ArmyFile) {
    setBrought([...brought, army]);
    setArmy(0, army);
  }

  function chooseScenario(id: string) {
    const scenario = SCENARIO_IDS.find((known) => known === id);
    const resolved = resolveOptions({ scenario });
    if (resolved.ok) setRules(scenario ? resolved.value : withArmies(resolved.value, rules.armies));
  }

  const battle = warCards.setup(rules);
  const field = fieldLeaves(t, rules, areas);
  const parts: Part[] = [
    ...SIDES.map((side) => ({
      id: ROLES[side],
      leaves: armyLeaves(t, battle, side),
      settings: (
        <Pick
          label={t(`pick.${ROLES[side]}`)}
          value={keyOf(rules.armies[side])}
          among={armies}
          onChange={(key) => setArmy(side, armies.find((one) => one.key === key)!.army)}
        />
      ),
    })),
    { id: 'deck', leaves: deckLeaves(t) },
    {
      id: 'field',
      leaves: field,
      settings: (
        <>
          {rules.scenario === null && rules.terrain.length === 0 && !rules.castle && (
            <Stepper
              label={t('pick.columns')}
              value={rules.columns}
              min={MIN_COLUMNS}
              max={MAX_COLUMNS}
              onChange={(columns) => setRules({ ...rules, columns })}
            />
          )}
          <Choice
            label={t('pick.areas')}
            value={areas}
            options={(['narrow', 'wide'] as const).map((value) => ({ value, label: t(`pick.${value}`) }))}
            onChange={setAreas}
          />
          <Measure size={fieldSize(rules, areas)} pages={field.length} />
        </>
      ),
    },
    { id: 'terrain', leaves: terrainLeaves(t) },
    { id: 'markers', leaves: markerLeaves(t) },
    {
      id: 'reference',
      leaves: [{ title: t('part.reference'), prose: true, body: <WarCardsReference rules={rules} /> }],
      settings: (
        <Stepper
          label={t('pick.stackLimit')}
          value={rules.stackLimit ?? 0}
          text={rules.stackLimit === null ? t('pick.noLimit') : undefined}
          max={HIGHEST_STACK_LIMIT}
          onChange={(limit) => setRules({ ...rules, stackLimit: limit || null })}
        />
      ),
    },
  ];

  return (
    <Kit game="warcards" parts={parts} wanted={given && ['attacker']}>
      <Pick
        label={t('pick.scenario')}
        value={rules.scenario ?? ''}
        among={[
          { key: '', name: t('pick.openField') },
          ...SCENARIO_IDS.map((key) => ({ key, name: t(`warcards:scenario.${key}.name`) })),
        ]}
        onChange={chooseScenario}
      />
      <div className={styles.field} role="group" aria-label={t('pick.own')}>
        <span>{t('pick.own')}</span>
        <ArmyImport onRead={bring} />
      </div>
      {file?.ok === false && brought.length === 0 && <Refused reason={file.refusal} game="warcards" />}
    </Kit>
  );
}
