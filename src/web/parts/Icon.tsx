import { memo } from 'react';

/** Controls are drawn in our own thin line, on a square of 24. */
const SIGNS = {
  back: 'M15 5l-7 7 7 7',
  book: 'M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zv14',
  chat: 'M4 5h16v11h-9l-5 4v-4H4z',
  check: 'M5 13l4 4L19 7',
  clock: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 8v4l3 2',
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M6 9l6 6 6-6',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  forward: 'M9 5l7 7-7 7',
  globe: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  lock: 'M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  next: 'M5 12h14M13 6l6 6-6 6',
  pause: 'M9 5v14M15 5v14',
  people: 'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19c0-6 12-6 12 0M16 5a3 3 0 0 1 0 6M18 14.5c2 .7 3 2.2 3 4.5',
  play: 'M8 5l11 7-11 7z',
  plus: 'M5 12h14M12 5v14',
  skip: 'M5 6l6 6-6 6M13 6l6 6-6 6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  warning: 'M12 4L2.5 20h19zM12 10v5M12 17.5v.01',
  zoom: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6M7 10h6M10 7v6',
};

export type SignName = keyof typeof SIGNS;

const inline = { flex: 'none', verticalAlign: '-0.2em' };

export const Sign = memo(function Sign({ name }: { name: SignName }) {
  return (
    <svg viewBox="0 0 24 24" width="1.2em" height="1.2em" style={inline} aria-hidden>
      <path
        d={SIGNS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
});

interface IconProps {
  path: string;
  label?: string;
  size?: string | number;
}

/** A picture on a square of 512, as `virtual:icon/NAME` gives it. Without a `label` it is decoration. */
export const Icon = memo(function Icon({ path, label, size = '1.2em' }: IconProps) {
  return (
    <svg
      viewBox="0 0 512 512"
      width={size}
      height={size}
      style={inline}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={path} fill="currentColor" />
    </svg>
  );
});
