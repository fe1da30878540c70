import { Icon } from './Icon.tsx';
import styles from './StepStrip.module.css';

interface StepStripProps {
  label: string;
  steps: readonly { name: string; icon: string }[];
  /** Index of the step being played, or -1. */
  current: number;
}

/** The steps of a turn. Where there is no room, only the current one keeps its name. */
export function StepStrip({ label, steps, current }: StepStripProps) {
  return (
    <ol className={styles.strip} aria-label={label}>
      {steps.map(({ name, icon }, index) => (
        <li
          key={name}
          title={name}
          aria-current={index === current ? 'step' : undefined}
          data-past={index < current || undefined}
        >
          <Icon path={icon} />
          <span className={styles.name}>{name}</span>
        </li>
      ))}
    </ol>
  );
}
