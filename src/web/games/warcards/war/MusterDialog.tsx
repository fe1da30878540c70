import { useMemo, useState } from 'react';
import { z } from 'zod';
import { musterPlan } from '../../../../bots/warcards/steward.ts';
import { refuse, type Refusal } from '../../../../core/refusal.ts';
import { upgraded } from '../../../../games/warcards/first-format.ts';
import { ARMIES, ARMY_IDS, MAX_UNITS, pointsOf, type RosterLine } from '../../../../games/warcards/index.ts';
import { FORMAT, rosterSchema } from '../../../../games/warcards/roster.ts';
import { RECRUITS, upkeepFor } from '../../../../games/warcards/war/index.ts';
import { useDraft } from '../../../data/use-draft.ts';
import { useShelf } from '../../../features/library/use-shelf.ts';
import { Button } from '../../../parts/Button.tsx';
import { Select } from '../../../parts/fields.tsx';
import { ArmyImport } from '../armies/ArmyImport.tsx';
import builder from '../armies/Builder.module.css';
import {
  cardsOf,
  countOf,
  customLine,
  sizeOf,
  withCount,
  withLine,
  withOneApart,
  withRecruit,
} from '../armies/lines.ts';
import { Ranks } from '../armies/Ranks.tsx';
import { Recruits } from '../armies/Recruits.tsx';
import { UnitEditor } from '../armies/UnitEditor.tsx';
import { armyShelf } from '../saved-armies.ts';
import { MoveDialog, type MoveProps } from './MoveDialog.tsx';
import styles from './War.module.css';
import { WarRefused } from './WarRefused.tsx';
import { useWarText } from './words.ts';

const linesSchema = z.array(rosterSchema.shape.units.element).refine((lines) => cardsOf(lines).length === lines.length);
const NONE: RosterLine[] = [];

/** W28: units to add to a realm's army, from the catalogue, a saved army, a file or a pasted list. */
export function MusterDialog({ war, realm, ...dialog }: MoveProps & { realm: number }) {
  const t = useWarText();
  const { name, treasury, income, units } = war.realms[realm]!;
  const [lines, setLines] = useDraft('war.muster', linesSchema, NONE, name);
  const [editing, edit] = useState<number | null>(null);
  const cards = useMemo(() => cardsOf(lines), [lines]);
  const armies = [
    ...useShelf(armyShelf),
    ...ARMY_IDS.map((id) => ({ ...ARMIES[id], name: t(`warcards:army.${id}.name`) })),
  ];
  const each = cards.flatMap((card, at) => new Array<typeof card>(countOf(lines[at]!)).fill(card));
  const cost = pointsOf(each);
  const upkeep = upkeepFor([...units, ...each.map((card) => ({ card }))]);
  const room = MAX_UNITS - units.length - sizeOf(lines);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  function add(more: RosterLine[]) {
    const size = MAX_UNITS - room + sizeOf(more);
    setRefusal(size > MAX_UNITS ? refuse('W28', 'armyTooLarge', { size, max: MAX_UNITS }) : null);
    if (size <= MAX_UNITS) setLines(more.reduce((so, line) => withLine([...so, line], so.length, line), lines));
  }
  const way = (paid: boolean) => ({
    label: paid ? t('muster.pay', { count: cost }) : t('muster.grant'),
    move:
      lines.length > 0 ? ({ type: 'enlist', realm, roster: { format: FORMAT, units: lines }, paid } as const) : null,
    onDone: () => setLines(NONE),
  });

  return (
    <MoveDialog
      {...dialog}
      wide
      title={t('muster.title', { realm: name })}
      ways={war.story ? [way(true)] : [way(false), way(true)]}
    >
      <div className={styles.row}>
        {war.story ? (
          <Button
            onPress={() =>
              setLines(
                musterPlan(war, realm, RECRUITS[realm]!)?.units.reduce(
                  (so, line) => withRecruit(so, line.name),
                  NONE,
                ) ?? NONE,
              )
            }
          >
            {t('muster.propose')}
          </Button>
        ) : (
          <Select
            aria-label={t('muster.army')}
            value=""
            onChange={({ target }) => add(upgraded(armies[Number(target.value)]!).units)}
          >
            <option value="">{t('muster.army')}</option>
            {armies.map((army, at) => (
              <option key={at} value={at}>
                {army.name}
              </option>
            ))}
          </Select>
        )}
        <ArmyImport drop={false} onRead={({ roster }) => add(roster.units)} />
      </div>
      <WarRefused refusal={refusal} />
      <p role="status">{t('muster.sums', { treasury, cost, upkeep, income })}</p>
      {lines.length > 0 && (
        <section className={builder.table} aria-label={t('muster.chosen')}>
          <Ranks
            lines={lines}
            cards={cards}
            onEdit={edit}
            onCount={(at, count) => setLines(withCount(lines, at, count))}
          />
        </section>
      )}
      <Recruits
        {...{ lines, cards }}
        isFull={room <= 0}
        onRecruit={(recruit) => setLines(withRecruit(lines, recruit))}
        onCustom={() => {
          add([customLine(t('armies:customUnit'))]);
          edit(lines.length);
        }}
      />
      {editing !== null && cards[editing] && (
        <UnitEditor
          {...{ room, line: lines[editing]!, card: cards[editing] }}
          onChange={(line) => setLines(withLine(lines, editing, line))}
          onApart={() => {
            setLines(withOneApart(lines, editing));
            edit(editing + 1);
          }}
          onClose={() => edit(null)}
        />
      )}
    </MoveDialog>
  );
}
