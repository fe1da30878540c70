import { createInstance } from 'i18next';
import { expect, test, vi } from 'vitest';
import { rememberTexts } from './worded.ts';

test('a text is worded once, and afresh for other values, another language or a catalogue that comes later', async () => {
  const texts = createInstance();
  await texts.init({
    lng: 'en',
    resources: { en: { page: { hits: '{{n}} hits' } }, fr: { page: { hits: '{{n}} touches' } } },
  });
  rememberTexts(texts);
  const translate = vi.spyOn(texts.translator, 'translate');
  const t = texts.getFixedT(null, 'page');
  expect([2, 2, 3].map((n) => t('hits', { n }))).toEqual(['2 hits', '2 hits', '3 hits']);
  expect(translate).toHaveBeenCalledTimes(2);
  expect([Infinity, NaN].map((n) => t('hits', { n }))).toEqual(['Infinity hits', 'NaN hits']);

  expect(t('late')).toBe('late');
  texts.addResource('en', 'page', 'late', 'Here');
  expect(t('late')).toBe('Here');
  await texts.changeLanguage('fr');
  expect(t('hits', { n: 2 })).toBe('2 touches');
});
