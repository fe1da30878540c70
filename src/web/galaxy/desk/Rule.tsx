import { memo } from 'react';
import { RuleLink } from '../../rules/RuleLink.tsx';

export const Rule = memo(function Rule({ id }: { id: string }) {
  return <RuleLink game="galaxy" rule={id} />;
});
