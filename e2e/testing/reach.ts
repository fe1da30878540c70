import { botsOf } from '../../src/bots/registry.ts';
import { fastDice } from '../../src/core/dice.ts';
import { gameNamed } from '../../src/games/registry.ts';

/** Plays new matches at random through the API until a seat's choices are `wanted`, and gives the link to that seat. */
export async function reach(origin, game, options, wanted) {
  const call = async (path, token, body) => {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    return (
      await fetch(`${origin}/api/matches${path}`, {
        method: body ? 'POST' : 'GET',
        headers,
        body: JSON.stringify(body),
      })
    ).json();
  };
  const thinking = { dice: fastDice('reach'), effort: 1 };
  for (;;) {
    const { id, invite } = await call('', null, { game, options, seats: [{ kind: 'human' }, { kind: 'human' }] });
    const tokens = [];
    for (const name of ['Ada', 'Bo']) tokens.push((await call(`/${id}/join`, null, { invite, name })).token);
    let seat = 0;
    for (let key = 0, now; !(now = await call(`/${id}`, tokens[seat])).over; key++) {
      if (!now.waitingFor.includes(seat)) seat = now.waitingFor[0];
      else if (wanted(gameNamed(game).choices(now.view, seat), now.view)) return `/m/${id}#seat=${tokens[seat]}`;
      else
        await call(`/${id}/actions`, tokens[seat], {
          key: `${key}`,
          action: botsOf(game).random.decide(now.view, seat, thinking),
        });
    }
  }
}
