import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import core from '../i18n/en/core.json' with { type: 'json' };
import shell from '../i18n/en/shell.json' with { type: 'json' };

const catalogues = import.meta.glob<ResourceKey>(['../i18n/*/*.json', '!../i18n/en/{core,shell}.json'], {
  import: 'default',
});

/** Each catalogue is a file of its own, fetched when a screen first asks for it. */
const lazyCatalogues: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    const load = catalogues[`../i18n/${language}/${namespace}.json`];
    if (!load) return done(null, {});
    load().then(
      (catalogue) => done(null, catalogue),
      (error: Error) => done(error, true),
    );
  },
};

void i18next
  .use(lazyCatalogues)
  .use(initReactI18next)
  .init({
    lng: 'en',
    fallbackLng: 'en',
    // The server's refusals are fetched at once, since they are wanted just when the server is in trouble.
    ns: ['shell', 'core', 'server'],
    defaultNS: 'shell',
    resources: { en: { core, shell } },
    partialBundledLanguages: true,
    initAsync: false,
    // React escapes every text that it renders.
    interpolation: { escapeValue: false },
  });

/** A game's nouns and refusals, the texts of its page, and its rulebook. */
export const cataloguesOf = (game: string) => ({ engine: game, page: `${game}-page`, rules: `${game}-rules` });
