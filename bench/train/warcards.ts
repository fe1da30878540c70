// War Cards' network learns by self-play: first from `normal`, and then from its own search, with `hard` for a rival.
import { hard } from '../../src/bots/warcards/hard.ts';
import { isBeaten, withFieldClaimed } from '../../src/bots/warcards/leaving.ts';
import { ROUND_OVER, SHAPE } from '../../src/bots/warcards/master/figures.ts';
import { Judge } from '../../src/bots/warcards/master/judge.ts';
import { deploymentOf, Manoeuvre } from '../../src/bots/warcards/master/manoeuvre.ts';
import { stakesOf } from '../../src/bots/warcards/master/stakes.ts';
import { movePlan } from '../../src/bots/warcards/manoeuvre.ts';
import { normalAnswer } from '../../src/bots/warcards/normal.ts';
import { isSiege, siegePlan } from '../../src/bots/warcards/siege.ts';
import { anyBattle, anySiege } from '../../src/bots/warcards/testing/bouts.ts';
import { volleyPlan } from '../../src/bots/warcards/volleys.ts';
import { weightsOf } from '../../src/bots/warcards/weights.ts';
import { chanceAt, pick } from '../../src/core/dice.ts';
import { valueOf } from '../../src/core/testing/sitting.ts';
import { ATTACKER, enemyOf, resolveOptions, SIDES, warCards, type Side } from '../../src/games/warcards/index.ts';
import { Readings, watchedTable } from './readings.ts';

const TRIALS = 70;
const WHIM = 0.01;
const HARD_EFFORT = 0.025;
/** Past these log odds `normal` finishes the battle. */
const DECIDED = 4;
const MAX_ROUNDS = 40;

/** The page's quick battle has a stack limit, which changes the whole game. */
function anyOptions(dice) {
  if (dice.roll(8) === 1) return { scenario: 'pitchedBattle' } as const;
  const options = anyBattle(dice);
  if (!('armies' in options)) return options;
  if (dice.roll(16) === 1) return anySiege(dice);
  return dice.roll(6) === 1 ? { ...options, stackLimit: pick([1, 2, 2, 3], dice) } : options;
}

export function warCardsCourse(dice) {
  const battles = Array.from({ length: 1500 }, () => valueOf(resolveOptions(anyOptions(dice))));

  function play(network, searching) {
    const state = warCards.setup(pick(battles, dice));
    const readings = new Readings();
    const table = watchedTable(warCards, state, dice, (side, _, luck) =>
      readings.note((side === ATTACKER ? luck : -luck) / Math.sqrt(state.units.length)),
    );
    const sparring = searching && dice.roll(3) === 1 ? pick(SIDES, dice) : null;
    const moods = SIDES.map((side) => weightsOf(side, pick(['usual', 'massed', 'wary', 'reckless'] as const, dice)));
    const judges = [];
    const judgeAt = (moment) => (judges[moment] ??= new Judge(network, state, moment));
    let latest = 0;
    const read = ({ reading }, logOdds) => {
      if (!Number.isFinite(logOdds)) return;
      if (Math.abs(logOdds) < DECIDED || dice.roll(3) === 1) readings.add(reading, logOdds);
      latest = logOdds;
    };
    const look = (battle) => read(judgeAt(ROUND_OVER), judgeAt(ROUND_OVER).logOdds(battle, ATTACKER));

    function decide(side: Side) {
      const choices = warCards.choices(state, side);
      const thinks = searching && Math.abs(latest) < DECIDED;
      const spars = thinks && side === sparring;
      if (choices.decision === 'deploy') {
        const view = warCards.view(state, side);
        const chosen = thinks && !spars && dice.roll(2) === 1;
        return chosen ? deploymentOf(network, view, side, 10, dice) : hard.decide(view, side, { dice, effort: 0 });
      }
      if (choices.decision === 'attack' && thinks) {
        const stakes = spars ? undefined : stakesOf(judgeAt(ROUND_OVER), state, [enemyOf(side)]);
        return { type: 'attack', attacks: volleyPlan(state, choices, stakes) } as const;
      }
      if (choices.decision === 'stand' && side === ATTACKER) look(state);
      if (choices.decision !== 'move' || isBeaten(state, side)) return normalAnswer(state, side, choices, dice);
      if (state.round === 1 && side === ATTACKER) look({ ...state, round: 0 });
      const manoeuvre = new Manoeuvre(judgeAt(side), state, side, choices);
      let moves;
      if (spars)
        ({ moves } = hard.decide({ ...state, viewer: side }, side, { dice, effort: HARD_EFFORT }) as { moves });
      else if (isSiege(state)) moves = siegePlan(state, side, choices);
      else if (thinks) {
        const openers = [[], movePlan(state, side, choices, moods[side])];
        moves = withFieldClaimed(state, side, choices, manoeuvre.anneal(openers, TRIALS, dice, WHIM));
      } else
        moves = manoeuvre.anneal(
          [movePlan(state, side, choices, moods[side])],
          searching ? 0 : dice.roll(3) - 1,
          dice,
          10,
        );
      read(manoeuvre.judge, (side === ATTACKER ? 1 : -1) * manoeuvre.logOdds(moves));
      return { type: 'move', moves, confirm: true } as const;
    }

    warCards.start(table);
    while (!state.ending && state.round <= MAX_ROUNDS) {
      const side = warCards.waitingFor(state)[0] as Side;
      warCards.play(table, side, decide(side));
    }
    return [{ readings, result: state.ending ? 1 - (state.ending.winner ?? 0.5) : chanceAt(latest) }];
  }

  return { shape: SHAPE, play, fileOf: (weights) => weights };
}
