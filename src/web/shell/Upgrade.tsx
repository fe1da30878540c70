import { useEffect, useRef, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../parts/Button.tsx';
import { newerRelease, onNewerRelease, reloadForRelease } from '../data/release.ts';
import styles from './Upgrade.module.css';
import { useTranslation } from '../parts/texts.tsx';

/** The screens whose whole state is saved. */
const SAVED = /^\/($|m\/)/;

const isTyping = () =>
  Boolean(document.querySelector<HTMLInputElement>('input:focus:read-write, textarea:focus')?.value);

/** After an upgrade, reloads at once where nothing can be lost. Elsewhere it asks, and reloads on the way to another screen. */
export function Upgrade() {
  const { t } = useTranslation();
  const [path] = useLocation();
  const newer = useSyncExternalStore(onNewerRelease, newerRelease);
  const lastPath = useRef(path);

  useEffect(() => {
    if (newer && (path !== lastPath.current || (SAVED.test(path) && !isTyping()))) reloadForRelease();
    lastPath.current = path;
  }, [newer, path]);

  return (
    newer && (
      <aside className={styles.banner}>
        <span role="alert">{t('upgraded')}</span>
        <Button small onPress={() => location.reload()}>
          {t('crash.reload')}
        </Button>
      </aside>
    )
  );
}
