import { expect, test } from 'vitest';
import { cataloguesIn, flatten, languages } from './catalogues.js';
import { gaps } from './gaps.js';
import { faultsIn, faultsInPage } from './page-source.js';

const english = cataloguesIn('en');
const catalogues = (files) => new Map(Object.entries(files).map(([name, texts]) => [name, flatten(texts)]));

test.each(languages())('the catalogues in %s are whole', (language) => {
  expect(Intl.getCanonicalLocales(language)).toEqual([language]);
  expect(gaps(language, cataloguesIn(language), english)).toEqual([]);
});

test('the page shows no text from outside the catalogues, and uses no key that they lack', () => {
  expect(faultsInPage(english)).toEqual([]);
});

const MODEL = { hello: 'Hello, <b>{{name}}</b>', ships_one: 'A ship', ships_other: '{{count}} ships', rules: ['G1'] };
const FRENCH = { ...MODEL, ships_one: '{{count}} vaisseau', ships_other: '{{count, number}} vaisseaux' };
const gapsOf = (language, files) => gaps(language, catalogues(files), catalogues({ a: MODEL }));

test('French needs no form for millions, but Polish needs its own forms', () => {
  expect(gapsOf('fr', { a: FRENCH })).toEqual([]);
  expect(gapsOf('pl', { a: FRENCH }).join()).toMatch(/ships_few is missing.*ships_many is missing/);
});

test.each([
  [{ hello: undefined }, 'hello is missing'],
  [{ bye: 'Adieu' }, 'bye is not in the English'],
  [{ ships_one: undefined }, 'ships_one is missing'],
  [{ ships_few: '{{count}} vaisseaux' }, 'ships_few is not in the English'],
  [{ ships_other: 'Des vaisseaux' }, 'ships_other has no placeholder'],
  [{ hello: 'Salut, <b>{{nom}}</b>' }, 'hello has </b> <b> {{nom}}'],
  [{ hello: 'Salut, {{name}}' }, 'hello has {{name}}, but'],
  [{ hello: ' ' }, 'hello has no text'],
  [{ rules: ['R1'] }, 'rules.0 must stay "G1"'],
])('a translation with %j is faulted', (change, fault) => {
  const a = JSON.parse(JSON.stringify({ ...FRENCH, ...change }));
  expect(gapsOf('fr', { a })).toEqual([expect.stringContaining(fault)]);
});

test('a missing file and an extra file are faulted', () => {
  expect(gapsOf('fr', { b: FRENCH }).join()).toMatch(/b\.json: English has no such file.*a\.json: the file is missing/);
});

test.each([
  ['<p>Hello</p>', 1],
  ['<p>{won ? "You win" : `${n} left`}</p>', 2],
  ['<img alt="A ship" title={name ?? "None"} aria-label="Ship" placeholder="Name" />', 4],
  ['<p className="big" title={t("hello")}>{n} × 2&nbsp;<kbd>Esc</kbd></p>', 0],
  ['[t("ships", { count }), t(`b:only.${id}`), scene.t("only.here")]', 0],
  ['[t("hell"), t("only.here"), t("b:hello"), t(`gone.${id}`), <Trans i18nKey="gone" />]', 5],
])('%s has %i faults', (code, count) => {
  const source = `function Part() { const { t } = useTranslation('a'); return ${code}; }`;
  expect(faultsIn('Part.tsx', source, catalogues({ a: MODEL, b: { only: { here: 'Here' } } }))).toHaveLength(count);
});
