import { chosenIn, figuresOf, type Ruleset } from '../rulebook/figures.ts';
import { PlanetTable, ReinforcementTable, SectorTable, SetTable, ShipTable } from '../rulebook/tables.tsx';
import { Reference, Topic } from '../../../features/print/Reference.tsx';
import { useTranslation } from '../../../parts/texts.tsx';

/** More sectors than this are left to the map, which gives each one's bonus too. */
const SECTORS_LISTED = 8;

export function GalaxyReference({ rules }: { rules: Ruleset }) {
  const { t } = useTranslation('print');
  const replace = figuresOf(t, rules);
  const chosen = chosenIn(rules);
  const said = (keys: readonly string[]) => keys.map((key) => t(`galaxy-rules:chosen.${key}`, { replace })).join(' ');
  const lines = (key: string) => t(`galaxy.${key}`, { returnObjects: true, replace }) as string[];
  const phase = (number: number, key: string, ids: string) => ({
    title: t('galaxy.phase', { number, name: t(`galaxy-page:phase.${key}`) }),
    rules: ids,
    lines: lines(key),
  });
  const headStart = rules.style === 'turns' && 'headStart' in rules && rules.headStart;
  const lead = [
    t('galaxy.lead', { replace }),
    said(chosen.G4),
    ...(headStart ? [t('galaxy.headStart', { replace })] : []),
  ];
  return (
    <Reference title={t('shell:games.galaxy.name')} lead={lead.join(' ')}>
      <Topic {...phase(1, 'income', 'G5, G6')}>
        <PlanetTable rules={rules} />
        {rules.map.sectors.length <= SECTORS_LISTED && <SectorTable rules={rules} />}
      </Topic>
      <Topic {...phase(2, 'reinforcement', 'G7–G10')}>
        <ReinforcementTable rules={rules} />
      </Topic>
      <Topic {...phase(3, 'production', 'G11–G16')}>
        <ShipTable rules={rules} />
      </Topic>
      <Topic {...phase(4, 'movement', 'G17, G18')} />
      <Topic {...phase(5, 'combat', 'G19–G24')} lines={lines('combat').toSpliced(1, 0, said(chosen.G19))}>
        <SetTable rules={rules} />
      </Topic>
      <Topic {...phase(6, 'fortify', 'G25')} />
      {rules.style === 'simultaneous' && (
        <Topic title={t('galaxy-rules:sections.simultaneous.title')} rules="G28–G31" lines={lines('simultaneous')} />
      )}
      <Topic
        title={t('galaxy-rules:sections.ending.title')}
        rules="G26, G27"
        lines={[said(chosen.G27), ...lines('ending')]}
      />
    </Reference>
  );
}
