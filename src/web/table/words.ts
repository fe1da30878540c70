import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

/** All are fetched at once, for the same reason as the script. */
const CATALOGUES = ['table', 'galaxy', 'galaxy-page', 'galaxy-rules', 'warcards', 'warcards-page', 'warcards-rules'];

export const useTableText = (): TFunction => useTranslation(CATALOGUES).t;

export const useGalaxyText = (): TFunction => useTranslation('galaxy-page').t;
