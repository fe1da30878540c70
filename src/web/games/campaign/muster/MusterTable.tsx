import { useEffect, useRef } from 'react';
import { bestOrder } from '../../../../bots/campaign/muster.ts';
import { musterOf } from '../../../../bots/campaign/orders-of-battle.ts';
import { levyOf, sideOf, type Campaign } from '../../../../games/campaign/index.ts';
import type { Side } from '../../../../games/warcards/index.ts';
import { useDraft } from '../../../data/use-draft.ts';
import { Addressee } from '../../../features/match/Addressee.tsx';
import { SkipButton } from '../../../features/match/buttons.tsx';
import { useSitting } from '../../../features/match/sitting.ts';
import { Button } from '../../../parts/Button.tsx';
import { useKey } from '../../../parts/use-key.ts';
import { listed, useCramped, useScene } from '../../galaxy/index.ts';
import { AlwaysDelegate } from '../chart/delegation.tsx';
import { Rule } from '../Rule.tsx';
import { isCommanding } from '../sittings.ts';
import { musterText, useText } from '../words.ts';
import { Barracks } from './Barracks.tsx';
import { Briefing } from './Briefing.tsx';
import { Budget } from './Budget.tsx';
import { chosenSchema } from './drafting.ts';
import styles from './Muster.module.css';

/** C2: the player's own muster, or the wait for the others'. */
export function MusterTable() {
  const war = useSitting<Campaign>();
  const { view, seat } = war;
  const mustering = isCommanding(war) && !war.match.controls[seat!]!.bot;
  return mustering ? <OwnMuster side={sideOf(view.field!, seat)!} /> : <Onlooking />;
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

function OwnMuster({ side }: { side: Side }) {
  const t = useText();
  const { view, match, asked, saving, act } = useSitting<Campaign>();
  const field = view.field!;
  const levy = levyOf(field, side, view.rules);
  const proposed = bestOrder(field, side, view.rules);
  const [draft, setDraft] = useDraft(`muster.${match.id}.${side}`, chosenSchema(levy), proposed, field.number);
  const sent = field.musters[side];
  const drafted = typeof draft === 'string' ? musterOf(draft, levy) : draft;
  const muster = sent ?? drafted;
  // On another device, what was sent need not be what is drafted.
  const order = typeof draft === 'string' && musterText(muster) === musterText(drafted) ? draft : null;
  const onChange = sent ? undefined : setDraft;
  const fight = () => asked && !sent && act({ type: 'muster', units: muster });
  useKey('Ctrl+Enter', fight);

  // On a phone little may stand above the units, or they would be out of sight.
  const cramped = useCramped();
  const delegation = !sent && <AlwaysDelegate troops={field.troops} />;

  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current!.focus({ preventScroll: true }), []);

  return (
    <div className={styles.muster} aria-busy={saving}>
      <div className={styles.yard}>
        <Budget {...{ levy, muster, order, proposed, onChange }} />
        <Barracks {...{ side, levy, muster, onChange }} leading={musterOf(proposed, levy)} />
        {cramped && delegation}
      </div>
      <section className={styles.brief} aria-label={t('muster.briefing')} tabIndex={0}>
        <h3>
          <Addressee sitting={useSitting()} /> {t('muster.title')}
        </h3>
        <Briefing folded={cramped}>
          <div className={styles.advice}>
            {t('muster.advice', { count: levy.units })} <Rule id="C2" />
          </div>
        </Briefing>
        {!cramped && delegation}
      </section>
      <div className={styles.buttons}>
        {sent ? (
          <Waiting />
        ) : (
          <p role="status">
            <b>{musterText(muster)}</b> {order && t(`campaign:advice.muster.${order}`)}
          </p>
        )}
        {sent && (
          <Button sign="undo" disabled={!match.canUndo} onPress={() => act({ type: 'undo' })}>
            {t('muster.change')}
          </Button>
        )}
        <Button
          tone={sent ? 'plain' : 'primary'}
          ref={next}
          data-next
          aria-keyshortcuts="Control+Enter"
          disabled={!asked || sent !== null || saving}
          onPress={fight}
        >
          {t(sent ? 'muster.in' : 'muster.fight')}
        </Button>
      </div>
    </div>
  );
}
