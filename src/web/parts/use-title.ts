import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

export function useTitle(title?: string): void {
  const { t } = useTranslation();
  const whole = title ? t('titled', { title }) : t('name');
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}
