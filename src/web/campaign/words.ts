import i18next, { type TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { reworded } from '../warcards/look.ts';
import { FIELD_CATALOGUE } from './catalogues.ts';

export const useText = (): TFunction => useTranslation('campaign-page').t;

export const chartText = (): TFunction => i18next.getFixedT(null, 'galaxy-page');

export const fieldText = (): TFunction => reworded(i18next.getFixedT(null, 'warcards-page'), FIELD_CATALOGUE);
