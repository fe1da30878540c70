import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { checkMap, KNOWN_GALAXY, type GalaxyMap } from '../../games/galaxy/map.ts';
import { Button } from '../parts/Button.tsx';
import { Refused, type Reason } from '../parts/Refused.tsx';
import { MAX_MAP_BYTES, readMapFile } from './map-file.ts';
import styles from './Setup.module.css';

interface MapFieldProps {
  /** Undefined for the standard board. */
  map?: GalaxyMap;
  players: number;
  onChange: (map?: GalaxyMap) => void;
}

export function MapField({ map, players, onChange }: MapFieldProps) {
  const { t } = useTranslation('galaxy-page');
  const input = useRef<HTMLInputElement>(null);
  const [unread, setUnread] = useState<Reason | null>(null);
  const { name, planets } = map ?? KNOWN_GALAXY;
  const refusal = unread ?? (map && checkMap(map, players));

  async function open(file?: File) {
    if (!file) return;
    const read = readMapFile(new Uint8Array(await file.slice(0, MAX_MAP_BYTES + 1).arrayBuffer()));
    setUnread(read.ok ? null : read.refusal);
    if (read.ok) onChange(read.value);
    input.current!.value = '';
  }

  return (
    <>
      <div className={styles.map}>
        <p>
          <strong>{t('setup.map.label')}</strong> {t('setup.map.chosen', { name, count: planets.length })}
        </p>
        {map && (
          <Button small tone="quiet" onPress={() => onChange(undefined)}>
            {t('setup.map.standard')}
          </Button>
        )}
        <Button small onPress={() => input.current!.click()}>
          {t('setup.map.open')}
        </Button>
        <input ref={input} type="file" hidden accept=".json" onChange={(event) => void open(event.target.files?.[0])} />
      </div>
      {refusal && <Refused reason={refusal} game="galaxy" />}
    </>
  );
}
