import { memo } from 'react';
import type { Seat } from '../../core/seat.ts';

export const seatColour = (seat: Seat): string => `var(--seat-${seat})`;

/** For a circle of `pathLength` 60. Each seat has its own pattern, so that colour is never the only signal. */
const RING_PATTERNS = [undefined, '12 3', '3 2', '26 4', '9 2 2 2', '0.9 1.6'];

/** A seat's ring, centred on the origin of an SVG group. */
export function SeatRing({ seat, radius, width }: { seat: Seat; radius: number; width: number }) {
  return (
    <circle
      r={radius}
      pathLength={60}
      fill="none"
      stroke={seatColour(seat)}
      strokeWidth={width}
      strokeDasharray={RING_PATTERNS[seat]}
    />
  );
}

const SHAPES = [
  'M0-5A5 5 0 0 1 0 5 5 5 0 0 1 0-5z',
  'M0-6 5.5 4h-11z',
  'M-4.2-4.2h8.4v8.4h-8.4z',
  'M0-6 6 0 0 6-6 0z',
  'M-1.8-5.5h3.6v3.7h3.7v3.6H1.8v3.7h-3.6V1.8h-3.7v-3.6h3.7z',
  'M0-6.5 1.7-1.7 6.5 0 1.7 1.7 0 6.5-1.7 1.7-6.5 0-1.7-1.7z',
];

/** A seat's colour, ring pattern and shape. It always stands beside the seat's name. */
export const Emblem = memo(function Emblem({ seat, size = 22 }: { seat: Seat; size?: number }) {
  return (
    <svg
      viewBox="-12 -12 24 24"
      width={size}
      height={size}
      style={{ flex: 'none', verticalAlign: 'middle' }}
      aria-hidden
    >
      <SeatRing seat={seat} radius={10.5} width={2.4} />
      <path d={SHAPES[seat]} fill={seatColour(seat)} />
    </svg>
  );
});
