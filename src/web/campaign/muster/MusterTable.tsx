import { useEffect, useRef, useState } from 'react';
import type { Advice } from '../../../bots/coach.ts';
import { proposedMuster } from '../../../bots/campaign/muster.ts';
import { levyOf, sideOf, totalOf, type Campaign, type Muster } from '../../../games/campaign/index.ts';
import type { Side } from '../../../games/warcards/index.ts';
import { SuggestButton, Suggestion } from '../../coach/Suggest.tsx';
import { listed } from '../../galaxy/words.ts';
import { useScene } from '../../galaxy/scene.ts';
import { SkipButton } from '../../match/buttons.tsx';
import { useSitting } from '../../match/sitting.ts';
import { Button } from '../../parts/Button.tsx';
import { useKey } from '../../parts/use-key.ts';
import { AlwaysDelegate } from '../chart/delegation.tsx';
import { Rule } from '../Rule.tsx';
import { leftToGeneral } from '../sittings.ts';
import { musterText, useText } from '../words.ts';
import { Barracks } from './Barracks.tsx';
import { Briefing } from './Briefing.tsx';
import { allMilitia } from './drafting.ts';
import styles from './Muster.module.css';

/** C2: the player's own muster, or the wait for the others'. */
export function MusterTable() {
  const war = useSitting<Campaign>();
  const { view, seat } = war;
  const side = sideOf(view.field!, seat);
  const mustering = side !== null && !leftToGeneral(war) && !war.match.controls[seat!]!.bot;
  return mustering ? <OwnMuster side={side} /> : <Onlooking />;
}

function Waiting() {
  const t = useText();
  const scene = useScene();
  const { match, names, behind } = useSitting<Campaign>();
  const awaited = behind ? [] : match.waitingFor.map((one) => names[one]!);
  return (
    <p role="status" className={styles.advice}>
      {t('muster.waiting', { count: awaited.length, names: listed(scene.t, awaited) })} <Rule id="C2" />
    </p>
  );
}

function Onlooking() {
  return (
    <div className={styles.onlooking}>
      <div>
        <Briefing />
        <Waiting />
        {useSitting().behind && <SkipButton />}
      </div>
    </div>
  );
}

function Meter({ label, used, most }: { label: string; used: number; most: number }) {
  const t = useText();
  return (
    <p className={styles.meter}>
      {label} <strong>{t('muster.used', { used, most })}</strong>
      <span aria-hidden>
        <span style={{ width: `${(100 * used) / Math.max(1, most)}%` }} />
      </span>
    </p>
  );
}

function OwnMuster({ side }: { side: Side }) {
  const t = useText();
  const { view, match, asked, saving, act } = useSitting<Campaign>();
  const field = view.field!;
  const levy = levyOf(field.troops[side], view.rules);
  const [proposed] = useState(() => proposedMuster(field, side, view.rules));
  const [draft, setDraft] = useState<Muster>(proposed);
  const [advice, setAdvice] = useState<Advice<Campaign> | null>(null);
  const sent = field.musters[side];
  const muster = sent ?? draft;
  const { points, shooters } = totalOf(muster);
  const fight = () => asked && !sent && act({ type: 'muster', units: draft });
  useKey('Ctrl+Enter', fight);

  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current!.focus({ preventScroll: true }), []);

  function follow(given: Advice<Campaign>) {
    setAdvice(given);
    if (given.action.type === 'muster') setDraft(given.action.units);
  }

  return (
    <div className={styles.muster} aria-busy={saving}>
      <div className={styles.yard}>
        <div className={styles.budget}>
          <Meter label={t('muster.points')} used={points} most={levy.points} />
          <Meter label={t('muster.shooters')} used={shooters} most={levy.shooters} />
          <Button small disabled={sent !== null || points === 0} onPress={() => setDraft(allMilitia(levy))}>
            {t('muster.clear')}
          </Button>
          <Button small disabled={sent !== null || draft === proposed} onPress={() => setDraft(proposed)}>
            {t('muster.propose')}
          </Button>
        </div>
        <Barracks side={side} levy={levy} muster={muster} onChange={sent ? undefined : setDraft} />
      </div>
      <section className={styles.brief} aria-label={t('muster.briefing')} tabIndex={0}>
        <h3>{t('muster.title')}</h3>
        {sent ? (
          <Waiting />
        ) : (
          <p className={styles.advice}>
            {t('muster.advice')} <Rule id="C2" />
          </p>
        )}
        <Briefing />
        {!sent && <AlwaysDelegate troops={field.troops} />}
      </section>
      <div className={styles.buttons}>
        {advice?.action.type === 'muster' && advice.action.units === draft && !sent && (
          <Suggestion reason={advice.reason} onPlay={fight} />
        )}
        <p role="status">{musterText(muster)}</p>
        {!sent && <SuggestButton<Campaign> onAdvice={follow} />}
        {sent && (
          <Button sign="undo" disabled={!match.canUndo} onPress={() => act({ type: 'undo' })}>
            {t('muster.change')}
          </Button>
        )}
        <Button
          tone={sent ? 'plain' : 'primary'}
          ref={next}
          data-next
          disabled={!asked || sent !== null || saving}
          onPress={fight}
        >
          {t(sent ? 'muster.in' : 'muster.fight')}
        </Button>
      </div>
    </div>
  );
}
