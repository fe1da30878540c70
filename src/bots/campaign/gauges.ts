import type { Campaign } from '../../games/campaign/index.ts';
import { galaxyGauges } from '../galaxy/gauges.ts';
import type { Gauges } from '../lab.ts';

export const campaignGauges: Gauges<Campaign> = {
  round: ({ galaxy }) => galaxyGauges.round(galaxy),
  origin: ({ galaxy }, seat) => galaxyGauges.origin(galaxy, seat),
  measures: ({ galaxy }, seat) => galaxyGauges.measures(galaxy, seat),
};
