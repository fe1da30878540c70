import '../../warcards/theme.css';
import { useKept } from '../keeper.ts';
import { battleKeeper } from '../keepers.ts';
import { ArmiesForm } from './ArmiesForm.tsx';
import { BattleSheet } from './BattleSheet.tsx';

export function RefereeScreen() {
  const notes = useKept(battleKeeper).journal?.state;
  return notes ? <BattleSheet notes={notes} /> : <ArmiesForm />;
}
