import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';

export const useBuilderText = (): TFunction => useTranslation(['armies', 'warcards-page', 'warcards', 'rosters']).t;
