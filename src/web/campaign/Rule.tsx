import { RuleLink } from '../rules/RuleLink.tsx';

export const Rule = ({ id }: { id: string }) => <RuleLink game="campaign" rule={id} />;
