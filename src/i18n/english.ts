import { createInstance } from 'i18next';
import type { Refusal } from '../core/refusal.ts';
import campaign from './en/campaign.json' with { type: 'json' };
import core from './en/core.json' with { type: 'json' };
import galaxy from './en/galaxy.json' with { type: 'json' };
import maps from './en/maps.json' with { type: 'json' };
import rosters from './en/rosters.json' with { type: 'json' };
import server from './en/server.json' with { type: 'json' };
import warcards from './en/warcards.json' with { type: 'json' };

/** The catalogues that hold a `refusal` section. A game's is named by its id. */
const resources = { core, server, galaxy, warcards, campaign, maps, rosters };

const english = createInstance({
  lng: 'en',
  resources: { en: resources },
  initAsync: false,
  interpolation: { escapeValue: false },
});
void english.init();

/** A refusal as a sentence, for the API and the CLI. The page words refusals in its player's language. */
export function inEnglish({ code, params }: Refusal, game?: string): string {
  const ns = [...(game === undefined ? [] : [game]), ...Object.keys(resources)];
  return english.t(`refusal.${code}`, { ns, replace: params, count: params.count as number, defaultValue: code });
}

/** Words any key of some catalogues. */
export const englishOf =
  (...ns: (keyof typeof resources)[]) =>
  (key: string, params: Refusal['params'] = {}): string =>
    english.t(key, { ns, replace: params, count: params.count as number });
