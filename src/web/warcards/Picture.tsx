import { Icon } from '../parts/Icon.tsx';
import { usePictures, type PICTURES } from './icons.ts';

/** The picture of a spell or a kind of terrain, in the look that the battle wears. */
export const Picture = ({ of, size }: { of: keyof typeof PICTURES; size?: number }) => (
  <Icon path={usePictures()[of]} size={size} />
);
