import { field } from './field.ts';

/** The defender draws first blood, loses its knights in round 2, and withdraws with its scouts. */
export function reversal(options) {
  const battle = field(
    `
      .  Archers                                         .
      .  Infantry1*+Infantry2*+Levies*+knights*+pikemen*  .
      .  .                                               .
      [scouts/1]
    `,
    options,
  );
  battle.draws('destroyed').melee({ knights: 'Levies' }).nextRound();
  battle.draws('destroyed', 'hit', 'hit').shoot({ Archers: 'knights' }).stray('Archers', 'Infantry1');
  return battle.melee({ Infantry2: 'pikemen' }).stand(1, 'withdraw');
}
