import type { ReactNode } from 'react';
import {
  moraleOf,
  ruleIgnoring,
  type Attacked,
  type Battle,
  type BattleEvent,
  type Bombarded,
} from '../../../../games/warcards/index.ts';
import { Icon } from '../../../parts/Icon.tsx';
import { useAfterPaint } from '../../../parts/use-after-paint.ts';
import { DealtCard } from '../card/UnitCard.tsx';
import { pictureOf, usePictures } from '../icons.ts';
import { Modifiers, sumText } from '../prompts/Odds.tsx';
import { Rule } from '../Rule.tsx';
import { useWords, wallName, wallResult } from '../words.ts';
import { BattleCard } from './BattleCard.tsx';
import styles from './Draw.module.css';

const DRAWN = ['attacked', 'bombarded', 'moraleTested', 'fateDrawn'] as const;

/** An event that turns a card over. */
export type Drawn = Extract<BattleEvent, { type: (typeof DRAWN)[number] }>;

export const isDrawn = (event: { type: string }): event is Drawn => DRAWN.some((type) => type === event.type);

/** A card drawn and read out. It flips when it is mounted. */
export function Draw({ battle, event }: { battle: Battle; event: Drawn }) {
  return (
    <div className={styles.draw} role="group" aria-label={useWords(battle).t(`draw.${event.type}`)}>
      {event.type === 'attacked' ? (
        <Blow battle={battle} event={event} />
      ) : event.type === 'bombarded' ? (
        <Shot battle={battle} event={event} />
      ) : (
        <WarCardDrawn battle={battle} event={event} />
      )}
    </div>
  );
}

function Flip({ children }: { children: ReactNode }) {
  const pictures = usePictures();
  // It starts face down, so its face need not hold up the first frame.
  const turning = useAfterPaint(true, false);
  return (
    <div className={styles.flip} aria-hidden>
      <div className={styles.front}>{turning && children}</div>
      <div className={styles.back}>
        <Icon path={pictures.swords} size="50%" />
      </div>
    </div>
  );
}

function Blow({ battle, event }: { battle: Battle; event: Attacked }) {
  const { t, unitName } = useWords(battle);
  const pictures = usePictures();
  const { unit, target, result, effect } = event;
  return (
    <>
      <Flip>
        <BattleCard card={battle.rules.deck[event.card]!} row={event.row} column={event.column} />
      </Flip>
      <div className={styles.reading}>
        <div className={styles.duel}>
          <DealtCard battle={battle} id={unit} detail="compact" />
          <Icon path={pictureOf(event.means, pictures)} size="100%" />
          <DealtCard battle={battle} id={target} detail="compact" />
        </div>
        <p>
          {t(`draw.${event.friendlyFire ? 'friendlyFire' : event.lastShot ? 'lastShot' : 'blow'}`, {
            unit: unitName(unit),
            target: unitName(target),
          })}
        </p>
        <p className={styles.sum}>
          {t('draw.sum', { sum: sumText(t, event) })} <strong data-result={effect}>{t(`result.${effect}`)}</strong>
        </p>
        {result !== effect && (
          <small>
            {t('draw.ignored', { result: t(`result.${result}`) })}{' '}
            <Rule id={ruleIgnoring(result, battle.units[unit]!, event.means)} />
          </small>
        )}
        <Modifiers modifiers={event.modifiers} />
      </div>
    </>
  );
}

function Shot({ battle, event }: { battle: Battle; event: Bombarded }) {
  const { t, unitName } = useWords(battle);
  const result = wallResult(event);
  return (
    <>
      <Flip>
        <BattleCard card={battle.rules.deck[event.card]!} row={event.row} column={event.column} />
      </Flip>
      <div className={styles.reading}>
        <p>
          {t('draw.blow', { unit: unitName(event.unit), target: wallName(t, battle, event.wall) })} <Rule id="W26" />
        </p>
        <p className={styles.sum}>
          {t('draw.sum', { sum: sumText(t, { ...event, means: 'missile' }) })}{' '}
          <strong data-result={result === 'breach' ? 'destroyed' : result}>{t(`wall.result.${result}`)}</strong>
        </p>
      </div>
    </>
  );
}

function WarCardDrawn({ battle, event }: { battle: Battle; event: Extract<Drawn, { icon: string }> }) {
  const { t, unitName } = useWords(battle);
  const pictures = usePictures();
  const { unit, icon } = event;
  const { card } = battle.units[unit]!;
  const { question, rule, good, answer } =
    event.type === 'fateDrawn'
      ? {
          question: t('draw.fate', { hero: card.hero!.name }),
          rule: 'W25',
          good: event.fate === 'escaped',
          answer: t(`fate.${event.fate}`),
        }
      : {
          question: t('draw.morale', {
            unit: unitName(unit),
            icons: moraleOf(card).map((one) => t(`warcards:icon.${one}`)),
          }),
          rule: 'W20',
          good: event.passed,
          answer: t(`morale.${event.against}.${event.passed ? 'passed' : 'failed'}`),
        };
  return (
    <>
      <Flip>
        <div className={styles.icon}>
          <Icon path={pictures[icon]} size="55%" />
          {t(`warcards:icon.${icon}`)}
        </div>
      </Flip>
      <div className={styles.reading}>
        <div className={styles.duel}>
          <DealtCard battle={battle} id={unit} detail="compact" />
        </div>
        <p>
          {question} <Rule id={rule} />
        </p>
        <p className={styles.sum}>
          {t('draw.sum', { sum: t(`warcards:icon.${icon}`) })}{' '}
          <strong data-result={good ? 'hit' : 'rout'}>{answer}</strong>
        </p>
      </div>
    </>
  );
}
