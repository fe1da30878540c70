import { RuleLink } from '../../rules/RuleLink.tsx';

export function Rule({ id }: { id: string }) {
  return <RuleLink game="galaxy" rule={id} />;
}
