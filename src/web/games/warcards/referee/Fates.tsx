import { drawFate } from '../../../../games/warcards/table/aim.ts';
import type { Tally } from '../../../../games/warcards/table/tally.ts';
import { heroTexts } from '../../../../formats/army-report.ts';
import { awaitsFate, SIDES } from '../../../../games/warcards/index.ts';
import { fairDice } from '../../../features/table/fair-dice.ts';
import { useTableText } from '../../../features/table/words.ts';
import { Button } from '../../../parts/Button.tsx';
import { Rule } from '../Rule.tsx';
import { nounsOf } from '../words.ts';
import { battleKeeper } from './keeper.ts';
import styles from './Referee.module.css';

/** W25: a card to draw for each hero whose unit is lost. At the end it tells what became of them all. */
export function Fates({ tally }: { tally: Tally }) {
  const t = useTableText();
  const { battle } = tally;
  const waiting = battle.units.filter(awaitsFate);
  if (waiting.length === 0)
    return battle.ending && <p>{SIDES.flatMap((side) => heroTexts(battle, side, nounsOf(t))).join(' ')}</p>;
  const abandoned = tally.events
    .flat()
    .flatMap((event) => (event.type === 'destroyed' && event.cause === 'abandoned' ? event.unit : []));
  return waiting.map(({ id, card }) => (
    <div key={id} className={styles.notice} role="group" aria-label={card.hero!.name}>
      <p>
        {t('referee.fate.text', { hero: card.hero!.name })} <Rule id="W25" />
      </p>
      {(abandoned.includes(id) ? [false] : [true, false]).map((rescued) => (
        <Button key={String(rescued)} small onPress={() => battleKeeper.play(drawFate(tally, id, rescued, fairDice()))}>
          {t(rescued ? 'referee.fate.rescued' : 'referee.fate.alone')}
        </Button>
      ))}
    </div>
  ));
}
