import { memo } from 'react';
import styles from './Page.module.css';

/** A number from 0 to 1 that looks random, and is the same on every visit. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 127.1 + 3.7) * 43758.5453) % 1;

/** Dots as one path of zero-length strokes, which is far cheaper to draw than as many circles. */
const dots = (count: number, salt: number) =>
  Array.from(
    { length: count },
    (_, i) => `M${Math.round(scatter(salt + i) * 1600)} ${Math.round(scatter(salt - i - 0.5) * 1000)}h0`,
  ).join('');

const LAYERS = [
  { d: dots(420, 1000), strokeWidth: 1.1, opacity: 0.35 },
  { d: dots(130, 3000), strokeWidth: 1.7, opacity: 0.5 },
  { d: dots(28, 5000), strokeWidth: 2.6, opacity: 0.75 },
];

/** The night sky behind a whole screen. */
export const Starfield = memo(function Starfield() {
  return (
    <svg className={styles.sky} viewBox="0 0 1600 1000" preserveAspectRatio="xMidYMid slice" aria-hidden>
      {LAYERS.map((layer) => (
        <path key={layer.strokeWidth} {...layer} stroke="#d6e2ff" strokeLinecap="round" />
      ))}
    </svg>
  );
});
