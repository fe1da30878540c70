import { fullBonusOf, MAX_CASTLE, MAX_COLUMNS, MIN_COLUMNS, TERRAIN_KINDS } from '../../../../games/warcards/index.ts';
import type { FieldOptions } from '../../../../games/warcards/war/moves.ts';
import { Stepper } from '../../../parts/Stepper.tsx';
import { Picture } from '../Picture.tsx';
import { Rule } from '../Rule.tsx';
import { usePageText } from '../words.ts';
import { castleOf, terrainRoom, withColumns, withLoose } from './edits.ts';
import styles from './Field.module.css';
import { FieldEditor } from './FieldEditor.tsx';

export const HIGHEST_STACK_LIMIT = 30;

/** 0 is no castle. */
export function CastleLevel({ level, onChange }: { level: number; onChange: (level: number) => void }) {
  const t = usePageText();
  return (
    <Stepper
      label={t('field.castle')}
      value={level}
      max={MAX_CASTLE}
      text={level === 0 ? t('field.noCastle') : undefined}
      onChange={onChange}
    >
      <span>
        {t('field.castle')} {level > 0 && <small>{t('field.cover', { bonus: fullBonusOf({ level, gate: 0 }) })}</small>}
      </span>
    </Stepper>
  );
}

/** All of a battle but its armies. */
export function FieldForm({ field, onChange }: { field: FieldOptions; onChange: (field: FieldOptions) => void }) {
  const t = usePageText();
  const { columns, stackLimit, terrain } = field;
  const castle = castleOf(field);
  const loose = terrain.filter((piece) => typeof piece === 'string');
  return (
    <fieldset className={styles.field}>
      <legend>{t('setup.field')}</legend>
      <FieldEditor field={field} onChange={onChange} />
      <div className={styles.steppers}>
        <Stepper
          label={t('setup.columns')}
          value={columns}
          min={MIN_COLUMNS}
          max={MAX_COLUMNS}
          onChange={(next) => onChange(withColumns(field, next))}
        />
        <Stepper
          label={t('setup.stackLimit')}
          value={stackLimit ?? 0}
          max={HIGHEST_STACK_LIMIT}
          text={stackLimit === null ? t('setup.noLimit') : undefined}
          onChange={(next) => onChange({ ...field, stackLimit: next || null })}
        />
        <CastleLevel
          level={castle?.level ?? 0}
          onChange={(level) =>
            onChange({ ...field, castle: level === 0 ? null : castle ? { ...castle, level } : level })
          }
        />
      </div>
      <details open={loose.length > 0 || undefined}>
        <summary>{t('field.loose')}</summary>
        <small>
          {t('setup.toPlace', { count: loose.length })} <Rule id="W3" />
        </small>
        <div className={styles.steppers}>
          {TERRAIN_KINDS.map((kind) => {
            const count = loose.filter((piece) => piece === kind).length;
            const label = t(`warcards:terrain.${kind}.name`);
            return (
              <Stepper
                key={kind}
                label={label}
                value={count}
                max={count + terrainRoom(columns) - terrain.length}
                onChange={(next) => onChange(withLoose(field, kind, next))}
              >
                <Picture of={kind} size={26} /> {label}
              </Stepper>
            );
          })}
        </div>
      </details>
    </fieldset>
  );
}
